// Lints the Python files with Ruff, which runs here without Python. `--write` also formats them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const FOLDERS = ['examples/python', 'packages/bots/bench'];
const settings = { 'line-length': 120, lint: { select: ['E', 'F', 'B', 'UP', 'ANN'] } };
const ruff = new Workspace(settings, PositionEncoding.Utf16);

function complain(where, problem) {
  console.error(`${where}: ${problem}`);
  process.exitCode = 1;
}

const files = FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
for (const file of files.filter((name) => name.endsWith('.py'))) {
  if (process.argv.includes('--write')) writeFileSync(file, ruff.format(readFileSync(file, 'utf8')));
  const source = readFileSync(file, 'utf8');
  for (const { code, message, start_location: at } of ruff.check(source))
    complain(`${file}:${at.row}`, `${code} ${message}`);
  if (ruff.format(source) !== source) complain(file, 'is not formatted: run npm run format');
}
