import { tally } from '@skiptable/engine/skippity';
import { oddsOf } from '../dist/core/odds.js';
import { skipBoBot } from '../dist/skip-bo/index.js';
import { skippityBot } from '../dist/skippity/index.js';
import { fitOdds } from '../training/fit-odds.js';
import { finish, hardGame } from '../training/hard-games.js';
import { percent } from './measure.js';

const GAMES = 500;
const FIFTHS = [0, 1, 2, 3, 4];

/** `counts` is all that a guess without the board or the cards has to go by, for one seat. */
const SUBJECTS = {
  skippity: {
    bot: skippityBot,
    options: {},
    counts({ board, captured }, seat) {
      const { sets, skippers } = tally(captured[seat]);
      const near = 1 / Math.sqrt(board.join('').replaceAll('.', '').length);
      return [sets, sets * near, skippers, skippers * near];
    },
  },
  'skip-bo': {
    bot: skipBoBot,
    options: { rules: 'classic', stock: 20 },
    counts: ({ players }, seat) => [players[seat].stock.length, Math.sqrt(players[seat].stock.length)],
  },
};

const mean = (rows, read) => rows.reduce((sum, row) => sum + read(row), 0) / rows.length;

/** The guess from the counts is fitted to these very games, which flatters it. */
function scores(rows) {
  const weights = fitOdds(rows);
  const brier = (guess) => mean(rows, (row) => (guess(row) - row.won) ** 2).toFixed(3);
  const fromCounts = brier(({ signs, mover }) => oddsOf(signs, weights)[mover]);
  return `${brier(({ said }) => said)}; from the counts alone ${fromCounts}`;
}

/** Whether the chances come true: the mover's, before every plan in games between `hard` bots. */
export function* calibration(game, { deals = GAMES, players, seed }) {
  const { bot, options, counts } = SUBJECTS[game.id];
  const asked = [];
  for (let deal = 0; deal < deals; deal++) {
    const { views, shares } = hardGame(game, { ...options, players }, `${seed} chances ${deal}`);
    for (const [i, view] of views.entries()) {
      const mover = view.turn;
      const signs = shares.map((_, seat) => [...counts(view, seat), Number(seat === mover)]);
      const startsTurn = mover !== views[i - 1]?.turn;
      asked.push({ startsTurn, mover, signs, shares, said: finish(bot.chances(view))[mover], won: shares[mover] });
    }
  }

  yield `${asked.length} positions of ${deals} games for ${players}`;
  for (const fifth of FIFTHS) {
    const rows = asked.filter(({ said }) => Math.min(4, Math.floor(5 * said)) === fifth);
    if (rows.length === 0) continue;
    const [said, won] = [mean(rows, (row) => row.said), mean(rows, (row) => row.won)];
    yield `${20 * fifth}–${20 * fifth + 20}%: said ${percent(said)}, won ${percent(won)}, in ${rows.length} positions`;
  }
  yield `Brier score ${scores(asked)}`;
  const starts = asked.filter(({ startsTurn }) => startsTurn);
  if (starts.length < asked.length) yield `Brier score at the starts of turns ${scores(starts)}`;
}
