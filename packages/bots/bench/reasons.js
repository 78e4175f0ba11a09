import { skipBoBot } from '@skiptable/bots/skip-bo';
import { skippityBot } from '@skiptable/bots/skippity';
import { generalShare, hintsOf } from '../test/hints.js';
import { percent } from './measure.js';

const SKIP_BO_TABLES = [
  ...['classic', 'open'].flatMap((rules) => [2, 3, 4, 5, 6].map((players) => ({ rules, players }))),
  ...['classic', 'open'].flatMap((rules) => [
    { rules, completed: 'restart' },
    { rules, stocks: [10, 25] },
    { rules, players: 4, partners: true },
    { rules, players: 6, partners: true },
  ]),
  { rules: 'classic', discard: 'optional' },
  { rules: 'open', discard: 'required' },
];

/** Each `effort` is that of the game's hints. */
const TRIALS = {
  skippity: {
    bot: skippityBot,
    effort: 0.2,
    games: 10,
    tables: [10, 8].flatMap((size) => [2, 3, 4].map((players) => ({ size, players }))),
  },
  'skip-bo': { bot: skipBoBot, effort: 1, games: 40, tables: SKIP_BO_TABLES },
};

/** How many of the expert's hints are general, at each kind of table, and which reason it gives most. */
export function* reasons(game, { deals } = {}) {
  const { bot, effort, games, tables } = TRIALS[game.id];
  const options = { level: 'expert', seed: 'coach', effort };
  for (const table of tables) {
    const hints = Array.from({ length: deals ?? games }, (_, deal) =>
      Array.from(hintsOf(game, bot, table, `reasons ${deal}`, options), ({ code }) => ({ code })),
    ).flat();
    const counts = new Map();
    for (const { code } of hints) counts.set(code, (counts.get(code) ?? 0) + 1);
    const [[commonest, count]] = [...counts].sort((a, b) => b[1] - a[1]);
    const name = Object.entries(table).flat(2).join(' ');
    const most = `most often ${commonest}, ${percent(count / hints.length)}`;
    yield `${name}: ${percent(generalShare(hints))} of ${hints.length} hints are general; ${most}`;
  }
}
