import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const holdsRooms = (folder: string) => existsSync(join(folder, 'CURRENT'));

const lastWritten = (folder: string) =>
  Math.max(...readdirSync(folder).map((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0));

/**
 * Where the rooms are kept when `DATA_DIR` does not say: in `rooms`, whatever the port. Folders that are named after a
 * port are still used: this port's own before any other, and failing `rooms`, the one that was last written to.
 */
export function usualFolder(parent: string, port: number): string {
  const [own, shared] = [join(parent, String(port)), join(parent, 'rooms')];
  const byPort = (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => /^\d+$/.test(name))
    .map((name) => join(parent, name))
    .filter(holdsRooms)
    .sort((a, b) => lastWritten(b) - lastWritten(a));
  return [own, shared, ...byPort].find(holdsRooms) ?? shared;
}
