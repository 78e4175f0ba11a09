import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rig } from '../../test/rig.js';
import { centre, gapTo, rect } from '../art/geometry.ts';
import { skipBoDrawing } from '../skip-bo/index.ts';
import { skippityDrawing } from '../skippity/index.ts';
import { createRuns } from './runs.ts';

const BUTTON = { meaning: 'Play', arrival: 'reply', rect: rect(50, 80, 300, 46) };
const FIRST = { x: 100, y: 100, time: 0, finger: true, exact: false };

it.each([
  ['the second of a double tap, on a new screen', undefined, { x: 110, time: 200 }, 'reply', true],
  ['the second of a double tap, on the same button', BUTTON, { time: 200 }, 'reply', false],
  ['a double tap on a button whose text has changed', { ...BUTTON, meaning: 'Wait' }, { time: 200 }, 'reply', true],
  ['a double tap on what has slid under it', { ...BUTTON, rect: rect(50, 200, 300, 46) }, { time: 200 }, 'reply', true],
  ['a tap elsewhere', undefined, { x: 160, time: 200 }, 'reply', false],
  ['a tap a second later', undefined, { time: 1000 }, 'reply', false],
  ['a tap a second later, on a turn that has come', undefined, { time: 1000 }, 'turn', true],
  ['a tap two squares away, on a turn that has come', undefined, { x: 160, time: 1000 }, 'turn', false],
  ['a finger that wanders on to a dialog of the game’s', undefined, { x: 160, time: 1000 }, 'unasked', true],
  ['a tap after a rest', undefined, { time: 1500 }, 'unasked', false],
  ['a script’s click in the middle of a button nearby', undefined, { x: 110, time: 20, exact: true }, 'reply', false],
  ['a script’s second click on one place', undefined, { time: 20, exact: true }, 'reply', true],
  ['a key after a tap', undefined, { key: 'Enter', time: 20 }, 'reply', false],
])('%s is stray or not', (_, before, press, arrival, stray) => {
  const [runs, thing] = [createRuns(), { ...BUTTON, arrival }];
  runs.begin(FIRST, new Map([['it', before]]));
  runs.begin({ ...FIRST, ...press }, new Map([['it', thing]]));
  expect(runs.isNew('it', thing)).toBe(stray);
});

/** A table against a bot, on a clock. Each move takes `ms` to show, and a press hurries it. */
function tableWith(game, drawing, options, { seed, quick, ms, input }) {
  const table = Object.assign(rig(game, drawing, game.setup(options, seed).state), { quick });
  const [runs, made] = [createRuns(), []];
  let [now, answered, shownAt] = [0, 0, 0];
  let point = { x: 0, y: 0 };

  /** Plays what the controls have sent, and the bot's reply. */
  function answer() {
    const move = table.sent[answered];
    if (move === undefined) return;
    answered++;
    if (move.startsWith('?')) return;
    made.push(move);
    const isOwn = table.frameAfter(made).showing.seat === 0;
    for (
      let next = table.frameAfter(made).showing;
      next.seat !== 0 && next.legal[0];
      next = table.frameAfter(made).showing
    ) {
      made.push(next.legal[0]);
    }
    table.controls.reset(false);
    if (!isOwn) table.controls.endTurn();
    table.after = table.frameAfter(made);
    table.frame = ms > 0 ? table.frameAfter(made, isOwn ? 'own' : 'other') : table.after;
    shownAt = now + (isOwn ? ms : 4 * ms);
  }

  /** As the layer of spots marks them. */
  function things() {
    const { spots, moments } = table.controls.read();
    return new Map([
      ['turn', { meaning: String(moments.turn), arrival: 'turn' }],
      ['move', { meaning: String(moments.move), arrival: 'reply' }],
      ...spots.map(({ id, label, rect }) => [id, { meaning: label, arrival: 'reply', rect }]),
    ]);
  }

  return {
    table,
    /** Presses a spot after a wait, or with a `wobble` the same place again, and gives the moves that this made. */
    press(id, wait, wobble?: number) {
      now += wait;
      if (table.frame.motion && now >= shownAt) table.frame = table.after;
      if (wobble === undefined) point = centre(table.spot(id).rect);
      const [x, y, before] = [point.x + (wobble ?? 0), point.y, answered];
      const { spots, marks } = table.controls.read();
      // The keyboard's focus moves on to something that can be played.
      const isPressed = (one) => (input === 'key' ? marks.movable.has(one.id) : gapTo(one.rect, { x, y }) === 0);
      const spot = (wobble !== undefined && spots.find(isPressed)) || table.spot(id);
      const place = input === 'key' ? { key: 'Enter' } : { x, y, finger: input === 'finger', exact: false };
      runs.begin({ ...place, time: now }, things());
      if (table.controls.reach(spot)) {
        const sight = things();
        table.controls.press(
          spot,
          ['turn', 'move', spot.id].some((one) => runs.isNew(one, sight.get(one))),
        );
      }
      answer();
      return table.sent.slice(before).filter((move) => !move.startsWith('?'));
    },
  };
}

const PLAYS = fc.record({
  seed: fc.nat(999).map(String),
  quick: fc.boolean(),
  input: fc.constantFrom('finger', 'mouse', 'key'),
  // Instant, fast, normal and slow.
  ms: fc.constantFrom(0, 250, 500, 850),
  turns: fc.array(
    fc.record({
      way: fc.nat(),
      run: fc.array(fc.record({ wait: fc.integer({ min: 0, max: 499 }), wobble: fc.integer({ min: -8, max: 8 }) }), {
        minLength: 1,
        maxLength: 14,
        size: 'max',
      }),
    }),
    { minLength: 3, maxLength: 5 },
  ),
});

it.each([
  ['skip-bo', skipBo, skipBoDrawing, { completed: 'restart' }],
  ['skippity', skippity, skippityDrawing, { size: 8 }],
])(
  'in %s, a run that begins with a move makes no other, and a press after a rest does',
  (_, game, drawing, options) => {
    const play = ({ turns, ...how }) => {
      const { table, press } = tableWith(game, drawing, options, how);
      for (const { way, run } of turns) {
        table.frame = table.after ?? table.frame;
        table.controls.cancel();
        const { turn, spots } = table.controls.read();
        const plain = turn?.ways.filter(({ choice }) => !choice) ?? [];
        if (plain.length === 0) return;
        const { source, target } = plain[way % plain.length];
        let { id } = spots.find((spot) => spot.source === source);
        let moves = turn.held ? [] : press(id, 1500);
        if (moves.length === 0) {
          id = target;
          moves = press(id, 1500);
        }
        expect(moves).toHaveLength(1);
        expect(run.flatMap(({ wait, wobble }) => press(id, wait, wobble))).toEqual([]);
      }
    };
    fc.assert(fc.property(PLAYS, play), { seed: 29, numRuns: 150 });
  },
);
