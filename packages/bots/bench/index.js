import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { taps } from '../../table/bench/taps.js';
import { calibration } from './chances.js';
import { engineSpeed, replayTime } from './engine.js';
import { houseLadder, ladder, yardsticks } from './ladder.js';
import { learningSpeed } from './learning.js';
import { reasons } from './reasons.js';
import { searchSpeed } from './search.js';

const PARTS = {
  engine: engineSpeed,
  replay: replayTime,
  search: searchSpeed,
  learning: learningSpeed,
  ladder,
  yardsticks,
  house: houseLadder,
  chances: calibration,
  reasons,
  taps,
};
const GAMES = [skippity, skipBo];
const USAGE = `Usage: npm run bench -- [part…] [game…] [--deals N] [--players N] [--skills LIST] [--seed TEXT]
  parts      ${Object.keys(PARTS).join(', ')} (default: all)
  games      ${GAMES.map((game) => game.id).join(', ')} (default: both)
  --deals    deals for each rung of the ladder, each played once from every seat; games for chances, reasons, taps
  --players  seats for the ladder and the chances, 2 to 4 (default: 2)
  --skills   the ladder's rungs, such as 1,2.5,4 (default: the ten opponents)
  --seed     other deals and other luck for the ladder and the chances (default: ladder)`;

function refuse(problem) {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const text = { type: 'string' };
  const options = {
    help: { type: 'boolean' },
    deals: text,
    players: { ...text, default: '2' },
    skills: text,
    seed: { ...text, default: 'ladder' },
  };
  try {
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values, positionals: words } = readArguments();
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
const stranger = words.find((word) => !Object.hasOwn(PARTS, word) && !GAMES.some((game) => game.id === word));
if (stranger !== undefined) refuse(`There is no part or game called "${stranger}".`);
if (values.deals !== undefined && !/^[1-9]\d*$/.test(values.deals)) refuse('--deals must be a whole number from 1.');
if (!/^[234]$/.test(values.players)) refuse('--players must be 2, 3 or 4.');
const skills = values.skills?.split(',').map(Number);
if (skills?.some((skill) => !(skill >= 1 && skill <= 10))) refuse('--skills must be numbers from 1 to 10.');
const settings = {
  deals: values.deals && Number(values.deals),
  players: Number(values.players),
  skills,
  seed: values.seed,
};

/** Those that the command line names, or all if it names none. */
function chosen(all, nameOf) {
  const named = all.filter((one) => words.includes(nameOf(one)));
  return named.length > 0 ? named : all;
}

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown processor'}`);
for (const part of chosen(Object.keys(PARTS), (name) => name)) {
  for (const game of chosen(GAMES, ({ id }) => id)) {
    for (const line of PARTS[part](game, settings)) console.log(`${part.padEnd(8)} ${game.id.padEnd(9)} ${line}`);
  }
}
