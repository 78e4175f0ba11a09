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

/** A level against a table of another. A deal is played once from every side; a shared win is split. */
function duel(game, options, level, below, deals) {
  const { players, partners } = options;
  const sides = partners ? players / 2 : players;
  const games = deals * sides;
  let wins = 0;
  for (let played = 0; played < games; played++) {
    const isOurs = (seat) => seat % sides === played % sides;
    const { state } = game.setup(options, `ladder ${Math.floor(played / sides)}`);
    const seats = winners(game, state, (seat) => (isOurs(seat) ? level : below), `bot ${played}`);
    wins += seats.filter(isOurs).length / seats.length;
  }
  const name = level === 'expert' ? `expert (${TABLES[game.id].expertMs} ms)` : level;
  const interval = wilson(wins / games, games).map(percent);
  return `${name} against ${below}: ${percent(wins / games)}% (${interval.join('–')}) of ${games} games for ${players}`;
}

const RUNGS = LEVELS.slice(1).map((level, rung) => [level, LEVELS[rung]]);

/** Each level against the one below. */
export function* ladder(game, { players, deals = TABLES[game.id].deals }) {
  for (const rung of RUNGS) yield duel(game, { ...TABLES[game.id].options, players }, ...rung, deals);
}

/** The same on the small board, and with partners. */
export function* houseLadder(game, { players, deals = TABLES[game.id].deals }) {
  const [name, options, rungs] =
    game.id === 'skippity'
      ? ['small board', { size: 8, players }, RUNGS]
      : ['partners', { rules: 'classic', stock: 15, partners: true, players: 4 }, [['expert', 'medium'], ...RUNGS]];
  for (const rung of rungs) yield `${name}, ${duel(game, options, ...rung, deals)}`;
}
