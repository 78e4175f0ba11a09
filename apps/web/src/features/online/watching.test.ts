import { planTurn } from '@skiptable/bots';
import { beginMatch, takeMove, updateFor } from '@skiptable/engine';
import { expect, it } from 'vitest';
import { watchingMs } from '../../../../server/src/games.ts';
import { drawingOf } from '../../games/drawings.ts';
import { GAMES } from '../../games/registry.ts';
import { PACES } from '../../profile/settings.ts';

const none = new Set();
const NO_MARKS = { movable: none, targets: none, quick: none, picked: null, path: [], further: [], last: null };

it.each(GAMES)('the server allows for every clip of $game.id at the slowest speed', ({ game }) => {
  const { parts } = drawingOf(game.id);
  const seats = Array(game.seats.max).fill({ kind: 'easy' });
  const sceneOf = (view) => ({ view, size: { w: 1280, h: 720 }, viewer: 0, near: 0 });
  const picture = (view) => parts.picture(sceneOf(view), parts.layout(sceneOf(view)), NO_MARKS);
  let match = beginMatch(game, { seats, seed: 'watching', options: game.hides ? { completed: 'restart' } : {} });
  let view = parts.applyEvent(updateFor(game, match, 0).view, updateFor(game, match, 0).events[0]);
  const slowest = {};
  for (;;) {
    for (const event of updateFor(game, match, 0).events) {
      const [before, after] = [view, parts.applyEvent(view, event)];
      const shot = {
        before,
        after,
        layout: parts.layout(sceneOf(after)),
        from: picture(before),
        to: picture(after),
        picture,
        moves: [],
        viewer: 0,
      };
      const ms = (parts.clip(event, shot)?.ms ?? 0) * PACES.slow;
      slowest[event.type] = Math.max(slowest[event.type] ?? 0, ms);
      view = after;
    }
    if (match.outcome) break;
    const seat = game.turn(match.state);
    const [move] = planTurn(game, game.view(match.state, seat), { level: 'easy' });
    match = takeMove(game, match, { seat, text: game.formatMove(move) });
  }
  expect(slowest.over).toBeGreaterThan(0);
  expect(Object.entries(slowest).filter(([type, ms]) => ms > watchingMs(game.id, [{ type }]))).toEqual([]);
});
