/** A file that is in any other encoding than UTF-8. */
export class NotUtf8 extends Error {
  constructor() {
    super('it is not UTF-8 text. Save it as UTF-8');
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new NotUtf8();
  }
}

/** Parses a file of UTF-8, with or without a byte-order mark. Throws `NotUtf8`, or a `SyntaxError`. */
export function readJson(bytes: Uint8Array): unknown {
  // No JSON holds a zero byte, and all UTF-16 of it does.
  if (bytes.includes(0)) throw new NotUtf8();
  return JSON.parse(decode(bytes));
}
