/** The text of a file, as any editor saved it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decode(bytes: Uint8Array, fatal = true): string {
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding, { fatal }).decode(bytes);
}
