import { planTurn } from '@skiptable/bots';
import { describe, expect, it } from 'vitest';
import { NO_MARKS } from '../table/director.ts';
import { centre, fit, gapTo } from '../table/geometry.ts';
import { GAMES } from './registry.ts';

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 780],
  [640, 360],
  [800, 450],
  [844, 390],
  [768, 1024],
  [800, 800],
  [1280, 720],
  [2560, 1080],
  [360, 1280],
  [1280, 360],
];
const NAMES = [...'ABCDEF'];

function* steps(game, players, limit) {
  let step = game.setup({ players }, `table ${players}`);
  for (let count = 0; count < limit && !game.outcome(step.state); count++) {
    yield step;
    const [move] = planTurn(game, game.view(step.state, game.turn(step.state)), { level: 'easy', seed: `${count}` });
    step = game.play(step.state, move);
  }
  yield step;
}

const tables = GAMES.flatMap((ui) =>
  Array.from({ length: ui.game.seats.max - 1 }, (_, i) => ({ ui, id: ui.game.id, players: i + 2 })),
);

describe.each(tables)('$id for $players', ({ ui, players }) => {
  const { game } = ui;

  it.each(SCREENS)('keeps every spot on a %i×%i screen, with nothing over its centre', (w, h) => {
    const { size } = fit({ w, h });
    const scene = { view: game.view([...steps(game, players, 60)].at(-1).state, 0), size, viewer: 0, near: 0 };
    const layout = ui.layout(scene);
    const spots = ui.spots(scene, layout, NAMES);
    const covers = [
      ...spots.map(({ rect }) => rect),
      layout.menu,
      layout.actions,
      ...layout.seats.map(({ label }) => label),
    ];
    for (const { id, rect } of spots) {
      const inside = rect.x >= 0 && rect.y >= 0 && rect.x + rect.w <= size.w && rect.y + rect.h <= size.h;
      const covered = covers.some((other) => other !== rect && gapTo(other, centre(rect)) === 0);
      expect({ id, inside, covered }).toEqual({ id, inside: true, covered: false });
    }
  });

  it('animates every event of a game, with each sprite once and in a real place', () => {
    const scene = (view) => ({ view, size: { w: 390, h: 780 }, viewer: 0, near: 0 });
    const picture = (view) => ui.picture(scene(view), ui.layout(scene(view)), NO_MARKS);
    const faults = [];
    let [before, clips] = [null, 0];
    for (const { state, events } of steps(game, players, 250)) {
      for (const event of events.map((raw) => game.redact(raw, 0))) {
        const after = ui.applyEvent(before ?? game.view(state, 0), event);
        const shot = { before, after, layout: ui.layout(scene(after)), to: picture(after), picture };
        const clip = ui.clip(event, { ...shot, from: before ? picture(before) : [] });
        for (const frame of clip ? [0, 0.5, 1].map(clip.frame) : []) {
          if (new Set(frame.map(({ key }) => key)).size < frame.length) faults.push(`${event.type}: a key twice`);
          if (frame.some(({ x, y, scale = 1 }) => !Number.isFinite(x + y + scale)))
            faults.push(`${event.type}: nowhere`);
        }
        clips += clip ? 1 : 0;
        before = after;
      }
    }
    expect(faults).toEqual([]);
    expect(clips).toBeGreaterThan(50);
  });
});
