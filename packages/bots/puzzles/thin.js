// A game ends with more skippers than a `win` puzzle may have, so some that take no part in the ending are lifted off.
import { skippity as game } from '@skiptable/engine/skippity';
import { MOST_TO_WIN, skippersOn } from '../dist/puzzles/skippity.js';

const skippersIn = ({ board }) =>
  board.flatMap((line, row) =>
    [...line].flatMap((letter, file) =>
      letter === '.' ? [] : { row, file, name: `${'abcdefghij'[file]}${board.length - row}` },
    ),
  );

/** The skippers that no line of play touches, and how many hops all lines have; `null` if too many take part. */
export function playAhead(position) {
  const all = skippersIn(position);
  const idle = new Set(all.map(({ name }) => name));
  const seen = new Set();
  let hops = 0;
  function walk(state, changed) {
    for (const move of game.legalMoves(state)) {
      const {
        state: next,
        events: [hop, capture],
      } = game.play(state, move);
      if (hop.type !== 'hop') continue;
      hops++;
      idle.delete(hop.from);
      idle.delete(capture.square);
      if (all.length - idle.size > MOST_TO_WIN) return false;
      const squares = [hop.from, capture.square, hop.to];
      const now = [...changed, ...squares].filter((name) => changed.includes(name) !== squares.includes(name)).sort();
      if (seen.has(now.join())) continue;
      seen.add(now.join());
      const stopped = game.turn(next) === game.turn(state) ? game.play(next, game.parseMove('end')).state : next;
      if (!walk(stopped, now)) return false;
    }
    return true;
  }
  return walk(game.fromPosition(position), []) ? { idle: all.filter(({ name }) => idle.has(name)), hops } : null;
}

/** The position with few enough skippers and the very same lines of play, or `null` if there is none. */
export function thinned(position) {
  const { idle, hops } = playAhead(position);
  // Not in reading order, so that those that stay are spread over the board.
  const order = ({ row, file }) => (row * 4 + file * 7) % 11;
  let kept = position;
  for (const { row, file } of idle.sort((a, b) => order(a) - order(b))) {
    if (skippersOn(kept.board) <= MOST_TO_WIN) break;
    const line = kept.board[row];
    const without = { ...kept, board: kept.board.with(row, `${line.slice(0, file)}.${line.slice(file + 1)}`) };
    if (playAhead(without)?.hops === hops) kept = without;
  }
  return skippersOn(kept.board) <= MOST_TO_WIN ? kept : null;
}
