import { planTurn } from '@skiptable/bots';
import { LEVELS } from '@skiptable/engine';
import { wilson } from './measure.js';

/** The expert is put on a short clock, since its fixed budget would make the ladder take an hour. */
const TABLES = {
  skippity: { options: {}, deals: 100, expertMs: 20 },
  'skip-bo': { options: { rules: 'classic', stock: 30 }, deals: 200, expertMs: 10 },
};

function winners(game, start, levelAt, seed) {
  let state = start;
  for (let plans = 0; !game.outcome(state); plans++) {
    const seat = game.turn(state);
    const level = levelAt(seat);
    const timeMs = level === 'expert' ? TABLES[game.id].expertMs : undefined;
    const moves = planTurn(game, game.view(state, seat), { level, timeMs, seed: `${seed}/${plans}` });
    for (const move of moves) state = game.play(state, move).state;
  }
  return game.outcome(state).winners;
}

const percent = (share) => (100 * share).toFixed(1);

/** Each level against a table of the one below. A deal is played once from every seat; a shared win is split. */
export function* ladder(game, { players, deals = TABLES[game.id].deals }) {
  const { options, expertMs } = TABLES[game.id];
  const games = deals * players;
  for (const [rung, level] of LEVELS.slice(1).entries()) {
    const below = LEVELS[rung];
    let wins = 0;
    for (let played = 0; played < games; played++) {
      const ours = played % players;
      const { state } = game.setup({ ...options, players }, `ladder ${Math.floor(played / players)}`);
      const seats = winners(game, state, (seat) => (seat === ours ? level : below), `bot ${played}`);
      if (seats.includes(ours)) wins += 1 / seats.length;
    }
    const name = level === 'expert' ? `expert (${expertMs} ms)` : level;
    const interval = wilson(wins / games, games).map(percent);
    yield `${name} against ${below}: ${percent(wins / games)}% (${interval.join('–')}) of ${games} games for ${players}`;
  }
}
