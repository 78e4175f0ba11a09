import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Makes a folder for a tournament's records, and gives the way to save one. It replaces no file, and mixes no two runs. */
export function openRecordFolder(folder: string, games: number) {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Error(
      `--save needs a folder, and cannot make ${folder}: ${error instanceof Error ? error.message : error}`,
    );
  }
  const earlier = readdirSync(folder).find((name) => /^game-\d+\.json$/i.test(name));
  if (earlier)
    throw new Error(`${folder} has records already, such as ${earlier}. Move them, or --save to another folder`);
  return (index: number, text: string) => {
    const number = String(index + 1).padStart(String(games).length, '0');
    writeFileSync(join(folder, `game-${number}.json`), text, { flag: 'wx' });
  };
}
