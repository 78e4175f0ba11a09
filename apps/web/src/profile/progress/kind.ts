import { decode } from '../decode.ts';

export const KIND = 'skip-table-progress';

/** Whether a file means to be one of progress, and not one game. It may be damaged all the same. */
export const isProgress = (bytes: Uint8Array) => new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(decode(bytes, false));
