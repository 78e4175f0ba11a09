import { planTurn } from '@skiptable/bots';
import { OPPONENTS } from '@skiptable/engine';
import { duel, resultText } from './duel.js';
import { SKIP_BO_YARDSTICKS } from './yardsticks/skip-bo.js';
import { SKIPPITY_YARDSTICKS } from './yardsticks/skippity.js';

const EVERY_SKILL = OPPONENTS.map((_, place) => place + 1);

/** For each game: its usual table, its other tables, and the deals that each part plays unless it is told. */
const GAMES = {
  skippity: {
    usual: {},
    house: { 'small board': { size: 8 } },
    yardsticks: SKIPPITY_YARDSTICKS,
    deals: { ladder: 500, house: 100, yardsticks: 50 },
    // Lynx and Owl think for so much longer that they play fewer games.
    thrift: (skill) => (skill > 9 ? 25 : skill > 8 ? 5 : 1),
  },
  'skip-bo': {
    usual: { rules: 'classic', stock: 30 },
    house: {
      'open rules': { rules: 'open', stock: 30 },
      restart: { rules: 'classic', completed: 'restart', stock: 15 },
      'unequal stocks': { rules: 'classic', stocks: [12, 18], players: 2 },
      partners: { rules: 'classic', stock: 15, partners: true, players: 4 },
    },
    yardsticks: SKIP_BO_YARDSTICKS,
    deals: { ladder: 1000, house: 100, yardsticks: 100 },
    thrift: () => 1,
  },
};

/** No bot is on a clock, so every figure repeats exactly on any machine. */
const opponent = (game, skill) => ({
  name: OPPONENTS[skill - 1] ?? `skill ${skill}`,
  play: (view, random) => planTurn(game, view, { skill, seed: String(random()) }),
});

function contest(part, game, table, skill, rival, { players, deals, seed }) {
  const { deals: usual, thrift } = GAMES[game.id];
  const [ours, options] = [opponent(game, skill), { players, ...table }];
  const result = duel(game, options, ours.play, rival.play, { deals: deals ?? usual[part] / thrift(skill), seed });
  return `${ours.name} against ${rival.name}: ${resultText(result)} for ${options.players}`;
}

function* steps(part, game, table, { skills = EVERY_SKILL, ...settings }) {
  for (const [below, skill] of skills.slice(1).entries()) {
    yield contest(part, game, table, skill, opponent(game, skills[below]), settings);
  }
}

/** Each opponent against a table of the one below. */
export const ladder = (game, settings) => steps('ladder', game, GAMES[game.id].usual, settings);

/** The same under other rules. */
export function* houseLadder(game, settings) {
  for (const [name, table] of Object.entries(GAMES[game.id].house)) {
    for (const line of steps('house', game, table, settings)) yield `${name}, ${line}`;
  }
}

/** Each opponent against a table of each fixed way of playing. */
export function* yardsticks(game, { skills = EVERY_SKILL, ...settings }) {
  const { usual, yardsticks: all } = GAMES[game.id];
  for (const [name, play] of Object.entries(all)) {
    for (const skill of skills) yield contest('yardsticks', game, usual, skill, { name, play }, settings);
  }
}
