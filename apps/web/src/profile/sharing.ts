import { formatRecord, type GameRecord, RECORD_LIMITS } from '@skiptable/engine';

/** One byte more than a record may have: enough to know that a file is too large, without reading it all. */
const READ_LIMIT = RECORD_LIMITS.bytes + 1;

async function readSome(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size < READ_LIMIT; ) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** Safari has them from 16.4. */
const streams = async () => (typeof CompressionStream === 'function' ? globalThis : import('./zlib-streams.ts'));

/** A record as text for a link: JSON, deflated, in URL-safe base64. */
export async function pack(record: GameRecord): Promise<string> {
  // Throws if it is too long to be opened again.
  formatRecord(record);
  const { CompressionStream } = await streams();
  const bytes = await readSome(
    new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate')),
  );
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(text: string): Promise<Uint8Array> {
  const { DecompressionStream } = await streams();
  const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
  return readSome(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')));
}

export const readFile = (file: Blob) => readSome(file.stream());
