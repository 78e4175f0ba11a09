import { RECORD_LIMITS } from '@skiptable/engine';
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';

/** A link is inflated in pieces of this size, so that a small one cannot fill the memory. */
const PIECE = 1024;

/** Data as text for a link or the store: JSON, deflated, in URL-safe base64. */
export function packJson(data: unknown): string {
  const text = btoa(strFromU8(zlibSync(strToU8(JSON.stringify(data))), true));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** It stops a little beyond what a record may hold, which is enough to know that a link holds too much. */
export function unpack(text: string): Uint8Array {
  const bytes = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Unzlib((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let from = 0; from < bytes.length && size <= RECORD_LIMITS.bytes; from += PIECE) {
    inflater.push(bytes.subarray(from, from + PIECE), from + PIECE >= bytes.length);
  }
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
