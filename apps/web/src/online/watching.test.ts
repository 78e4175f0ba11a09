import { planTurn } from '@skiptable/bots';
import { beginMatch, takeMove, updateFor } from '@skiptable/engine';
import { expect, it, vi } from 'vitest';
import { watchingMs } from '../../../server/src/games.ts';
import { paceOf } from '../app/pace.ts';
import { GAMES } from '../games/registry.ts';
import { NO_MARKS } from '../table/director.ts';
import { fit } from '../table/geometry.ts';

it.each(GAMES)('the server allows for every clip of $game.id at the slowest speed', (ui) => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const { game } = ui;
  const seats = Array(game.seats.max).fill({ kind: 'easy' });
  const sceneOf = (view) => ({ view, size: fit({ w: 1280, h: 720 }).size, viewer: 0, near: 0 });
  const picture = (view) => ui.picture(sceneOf(view), ui.layout(sceneOf(view)), NO_MARKS);
  let match = beginMatch(game, { seats, seed: 'watching' });
  let view = ui.applyEvent(updateFor(game, match, 0).view, updateFor(game, match, 0).events[0]);
  const slowest = {};
  for (;;) {
    for (const event of updateFor(game, match, 0).events) {
      const [before, after] = [view, ui.applyEvent(view, event)];
      const shot = {
        before,
        after,
        layout: ui.layout(sceneOf(after)),
        from: picture(before),
        to: picture(after),
        picture,
      };
      const ms = (ui.clip(event, shot)?.ms ?? 0) * paceOf('slow').time;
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
