import { beginMatch, takeMove, updateFor } from '@skiptable/engine';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it, vi } from 'vitest';
import { NO_MARKS } from '../drawing.ts';
import { skippityDrawing } from '../skippity/index.ts';
import { fullTheme } from '../theme/full-theme.ts';
import { createDirector } from './director.ts';

const room = (w, h) => ({ size: { w, h }, pixelRatio: 1, theme: fullTheme(), headed: false });
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The deal, a hop that ends seat 0's turn, and a chain of two by seat 1, as `seat` sees them. */
function updates(seat = 0) {
  const line = [beginMatch(skippity, { seats: [{ kind: 'human' }, { kind: 'human' }], seed: '1' })];
  for (const text of ['e8-e6', 'c7-e7', 'e7-e5']) {
    line.push(takeMove(skippity, line.at(-1), { seat: skippity.turn(line.at(-1).state), text }));
  }
  return line.map((match) => updateFor(skippity, match, seat));
}

/** A director on a stage whose clips run only when the test says so. */
function rig({ time = 1, calm = false, size = [1280, 720] } = {}) {
  const [runs, cues] = [[], []];
  const stage = {
    drawn: [],
    reset() {},
    draw(picture) {
      stage.drawn = picture;
    },
    run: (ms, onFrame, signal) =>
      new Promise((resolve) => {
        runs.push({ ms, onFrame, signal, end: () => resolve(onFrame(1)) });
        signal.addEventListener('abort', () => resolve());
      }),
  };
  const around = {
    pace: () => ({ time, calm }),
    onCue: (cue, _, signal) => cues.push({ ...cue, signal }),
    onFrame: vi.fn(),
  };
  const director = createDirector(skippityDrawing.parts, stage, around);
  director.applyRenderOptions(room(...size));
  const show = (showing) => director.show(showing, () => {});
  const skipper = (square) => stage.drawn.find(({ key }) => key === `skipper ${square}`);
  return { director, stage, runs, cues, show, skipper, place: (update) => show({ ...update, events: [] }) };
}

it('plays a move’s clips in order with their sounds, and ends on the view', async () => {
  const [[deal, hop], { director, runs, cues, show, place, skipper }] = [updates(), rig()];
  await place(deal);
  const [start, shown] = [skipper('e8').y, show(hop)];
  runs[0].onFrame(0.4);
  expect(skipper('e6').y).not.toBe(start);
  runs[0].end();
  await settled();
  expect([runs.length, director.frame().motion]).toEqual([2, 'other']);
  runs[1].end();
  await shown;
  expect([skipper('e8'), skipper('e7'), director.frame().motion]).toEqual([undefined, undefined, null]);
  expect(cues.map(({ name, signal }) => `${name} ${signal.aborted}`)).toEqual(['hop false', 'place false']);
});

it.each([
  ['a hurry', ({ director }) => director.hurry()],
  ['a resize', ({ director }) => director.applyRenderOptions(room(390, 780))],
  ['a later showing', ({ place }, hop) => place(hop)],
])('%s ends an animation, resolves it and sets the scene from the view', async (_, interrupt) => {
  const [[deal, hop], table] = [updates(), rig()];
  await table.place(deal);
  const shown = table.show(hop);
  interrupt(table, hop);
  await shown;
  expect([table.runs.length, table.cues[0].signal.aborted]).toEqual([1, true]);
  expect(table.director.frame()).toMatchObject({ motion: null, scene: { view: hop.view } });
  expect([table.skipper('e6')?.art.key, table.skipper('e7')]).toEqual(['skipper R', undefined]);
});

it('goes on with an animation when only the theme or the font changes', async () => {
  const [[deal, hop], { director, runs, show, place }] = [updates(), rig()];
  await place(deal);
  void show(hop);
  director.applyRenderOptions({ ...room(1280, 720), theme: fullTheme({ accent: 'red' }) });
  expect([runs[0].signal.aborted, director.frame().motion]).toEqual([false, 'other']);
});

it('only shows the view when the events do not follow from what is on the table', async () => {
  const [[deal, hop, , chain], { runs, show, place, skipper }] = [updates(), rig()];
  await show(hop);
  await place(deal);
  await show(chain);
  await show({ ...chain, events: [...chain.events] });
  expect([runs, skipper('e5') !== undefined]).toEqual([[], true]);
});

it.each([
  ['at pace 0', { time: 0 }],
  ['in a box of no size', { size: [0, 0] }],
])('%s shows a move at once, with one sound', async (_, how) => {
  const [[deal, hop], { runs, cues, show, place }] = [updates(), rig(how)];
  await place(deal);
  await show(hop);
  expect([runs, cues.map(({ name, signal }) => `${name} ${signal.aborted}`)]).toEqual([[], ['hop false']]);
});

it('with reduced motion holds each step, and nothing flies', async () => {
  const [[deal, hop], { stage, runs, show, place }] = [updates(), rig({ calm: true })];
  await place(deal);
  void show(hop);
  const before = stage.drawn;
  runs[0].onFrame(0.5);
  expect(stage.drawn).toBe(before);
  expect(runs[0].ms).toBe(350);
});

it.each([
  ['a hurry speeds up the rest of another seat’s turn', 0, ({ director }) => director.hurry(), 0.2],
  ['a pause does not', 0, ({ place }, first) => place(first), 1],
  ['nor does a hurry within the player’s own turn', 1, ({ director }) => director.hurry(), 1],
])('%s', async (_, seat, interrupt, share) => {
  const [[, hop, first, second], table] = [updates(seat), rig()];
  await table.place(hop);
  void table.show(first);
  interrupt(table, first);
  void table.show(second);
  expect(table.runs[1].ms / table.runs[0].ms).toBeCloseTo(share);
});

it('raises the pitch of a hop along a chain', async () => {
  const [[deal, ...hops], { cues, show, place }] = [updates(), rig({ time: 0 })];
  await place(deal);
  for (const hop of hops) await show(hop);
  expect(cues.map(({ step }) => step)).toEqual([0, 0, 1]);
});

it('draws the marks whole, even if the glide to them gets a single frame', async () => {
  const [[deal], { director, stage, runs, place }] = [updates(), rig()];
  await place(deal);
  director.mark({ ...NO_MARKS, movable: new Set(['e8']) });
  runs[0].end();
  expect(stage.drawn.find(({ key }) => key === 'can hop e8')).toSatisfy(({ alpha = 1 }) => alpha === 1);
});

it('marks the cues of the viewer’s own moves', async () => {
  const [[deal, ...hops], { cues, show, place }] = [updates(), rig({ time: 0 })];
  await place(deal);
  for (const hop of hops) await show(hop);
  expect(cues.map(({ own }) => own)).toEqual([true, false, false]);
});

/** Shows a chain's second hop to its end. Its effect is the second run. */
async function secondHop(how) {
  const [[, , first, second], table] = [updates(1), rig(how)];
  await table.place(first);
  const shown = table.show(second);
  while (table.director.frame().motion) {
    table.runs.findLast(({ signal }) => signal === table.runs[0].signal).end();
    await settled();
  }
  await shown;
  return { ...table, first, second, counter: () => table.stage.drawn.find(({ key }) => key === 'counter')?.art.key };
}

it('lets an effect outlast its move without holding play, and then takes it away', async () => {
  const { runs, counter, place, second } = await secondHop();
  runs[1].onFrame(0.6);
  await place(second);
  expect(counter()).toBe('counter 2');
  runs[1].end();
  expect(counter()).toBeUndefined();
});

it.each([
  ['a resize', ({ director }) => director.applyRenderOptions(room(390, 780))],
  ['an undo', ({ place, first }) => place(first)],
  ['a hurry', ({ director }) => director.hurry()],
])('%s ends an effect', async (_, interrupt) => {
  const table = await secondHop();
  table.runs[1].onFrame(0.6);
  await interrupt(table);
  expect([table.runs[1].signal.aborted, table.counter()]).toEqual([true, undefined]);
});

it('with reduced motion plays no effect', async () => {
  const { runs } = await secondHop({ calm: true });
  expect(runs.filter(({ signal }) => signal !== runs[0].signal)).toEqual([]);
});
