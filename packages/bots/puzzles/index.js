// Finds puzzles until each game has enough, and prints how often blind play solves them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { puzzleSolver } from '../dist/puzzles/index.js';
import { collect, GRADES } from './collect.js';
import { skipBo } from './skip-bo.js';
import { skippity } from './skippity.js';

const SOURCES = [skippity, skipBo];
const RELEASED = fileURLToPath(new URL('../../../apps/web/puzzles', import.meta.url));
const HELP = `Finds and proves puzzles. Those that the folder already has stay as they are.

  npm run puzzles -- [skippity] [skip-bo] [--out FOLDER]`;

function percent(share) {
  const digits = Math.max(0, 1 - Math.floor(Math.log10(share * 100)));
  return digits > 6 ? '< 0.00001%' : `${(share * 100).toFixed(digits)}%`;
}

function printTable({ game, goals }, puzzles) {
  const found = puzzles.map((puzzle) => ({ ...puzzle, ...puzzleSolver(game, puzzle)() }));
  const row = (label, measure, goal) => {
    const cells = GRADES.map((grade) => {
      const some = found.filter((one) => one.grade === grade && (goal ?? one.goal) === one.goal);
      return percent(some.reduce((sum, one) => sum + one[measure], 0) / some.length);
    });
    console.log(`| ${[label, ...cells].join(' | ')} |`);
  };
  console.log(`\n| ${game.id}, ${puzzles.length} puzzles | ${GRADES.join(' | ')} |\n${'|---'.repeat(6)}|`);
  row('Blind play', 'blind');
  if (Object.keys(goals).length > 1) for (const goal of Object.keys(goals)) row(`… at \`${goal}\``, 'blind', goal);
  row('Blind play that never gives up the turn', 'keen');
}

function run(source, folder) {
  const file = join(folder, `${source.game.id}.json`);
  const released = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).puzzles : [];
  const puzzles = collect(source, released, ({ goal, grade }, count, games) =>
    console.error(`${source.game.id}: ${count} puzzles from ${games} games (${goal}, grade ${grade})`),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, `{"format":1,"puzzles":[\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n')}\n]}\n`);
  printTable(source, puzzles);
}

try {
  const options = { out: { type: 'string' }, help: { type: 'boolean' } };
  const { values, positionals: names } = parseArgs({ options, allowPositionals: true });
  const stranger = names.find((name) => !SOURCES.some(({ game }) => game.id === name));
  if (stranger) throw new Error(`There is no game "${stranger}".\n\n${HELP}`);
  const folder = values.out ? resolve(process.env.INIT_CWD ?? '.', values.out) : RELEASED;
  if (values.help) console.log(HELP);
  else for (const source of SOURCES) if (names.length === 0 || names.includes(source.game.id)) run(source, folder);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
