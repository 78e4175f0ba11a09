import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playOut } from '../test/play-out.ts';
import { refusal } from '../test/refusal.ts';
import { subjects } from '../test/subjects.ts';

/** `toEqual` is too slow to call at every move, so it is kept for explaining a difference. */
function expectSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected);
}

function freeze(value) {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** Some items spread evenly over a list, the last among them. */
const spread = (list, count) => list.filter((_, i) => (list.length - 1 - i) % Math.ceil(list.length / count) === 0);

describe.each(subjects)('in any game of $game.id', { timeout: 60_000 }, (subject) => {
  const { game } = subject;
  const texts = (state) => game.legalMoves(state).map(game.formatMove);
  const watchers = (state) => [null, ...Array(game.players(state)).keys()];

  /** Checks whole games at every table. Each property has its own seed, and so its own games. */
  function forEveryTable(seed, check, runs = subject.runs) {
    for (const [table, options] of subject.tables.entries()) {
      const plans = fc.record({ options, seed: fc.string(), luck: fc.nat(), leaning: fc.constantFrom(0, 0.9, 0.99) });
      const property = fc.property(fc.noBias(plans), (plan) => check(playOut(game, plan), plan));
      fc.assert(property, { seed: seed * 1000 + table, numRuns: runs, endOnFailure: true });
    }
  }

  it('nothing is created or lost', () => {
    const census = (state) => {
      const counts = {};
      for (const piece of subject.pieces(game.toPosition(state))) counts[piece] = (counts[piece] ?? 0) + 1;
      return Object.entries(counts).sort();
    };
    forEveryTable(1, ({ deal, states }, { options }) => {
      expect(subject.pieces(game.toPosition(deal.state))).toHaveLength(subject.pieceCount(options));
      const dealt = census(deal.state);
      for (const state of states) expectSame(census(state), dealt);
    });
  });

  it('the listed moves are accepted, each is listed once, and all others are refused with a reason', () => {
    const everyMove = subject.everyMove.map(game.parseMove);
    const check = ({ steps }) => {
      for (const { before } of spread(steps, 2)) {
        const accepted = everyMove.filter((move) => {
          const reason = refusal(() => game.play(before, move));
          if (reason && !(reason.code && reason.message)) expect.fail(`No reason for ${game.formatMove(move)}`);
          return !reason;
        });
        expect(texts(before).sort()).toEqual(accepted.map(game.formatMove).sort());
      }
    };
    forEveryTable(2, check, 1);
  });

  it('no input is changed', () => {
    forEveryTable(3, ({ deal, steps }, { options, seed }) => {
      expectSame(game.setup(freeze(options), seed), deal);
      for (const { before, move, state, events } of spread(steps, 20)) {
        for (const other of game.legalMoves(freeze(before))) game.play(before, freeze(other));
        expectSame(game.play(before, freeze(move)), { state, events });
        game.fromPosition(freeze(game.toPosition(before)));
        let view = game.view(before, null);
        for (const event of freeze(events)) view = subject.applyEvent(freeze(view), game.redact(event, null));
      }
    });
  });

  it('positions survive a trip through JSON', () => {
    forEveryTable(4, ({ states }) => {
      for (const state of spread(states, 20)) {
        const copy = game.fromPosition(JSON.parse(JSON.stringify(game.toPosition(state))));
        expectSame(game.toPosition(copy), game.toPosition(state));
        expectSame(texts(copy).sort(), texts(state).sort());
        expectSame(game.outcome(copy), game.outcome(state));
      }
    });
  });

  it("a sample of any seat's view, or a spectator's, is a whole table that gives the same view, moves and result", () => {
    const check = ({ states }, { seed }) => {
      for (const state of spread(states, 3)) {
        for (const seat of watchers(state)) {
          const view = freeze(game.view(state, seat));
          const sample = game.sample(view, seed);
          expectSame(game.view(sample, seat), view);
          expectSame(game.outcome(sample), game.outcome(state));
          expectSame(subject.pieces(game.toPosition(sample)).sort(), subject.pieces(game.toPosition(state)).sort());
          if (seat === game.turn(state)) expectSame(texts(sample).sort(), texts(state).sort());
        }
      }
    };
    forEveryTable(9, check, 1);
  });

  it('every move text is written as it is read, whatever its case and spaces', () => {
    for (const text of subject.everyMove) {
      const typed = ` ${text.toUpperCase().replace(/[->=]/g, ' $& ')}\n`;
      expectSame(game.formatMove(game.parseMove(text)), text);
      expectSame(game.parseMove(typed), game.parseMove(text));
    }
  });

  it('a structured clone of a state plays on in the same way', () => {
    forEveryTable(5, ({ steps, last }) => {
      const rest = steps.slice(steps.length >> 1);
      const end = rest.reduce((state, { move }) => game.play(state, move).state, structuredClone(rest[0].before));
      expect(end).toEqual(last);
    });
  });

  it('no view or redacted event depends on a hidden card or on the generator', () => {
    forEveryTable(6, ({ steps }) => {
      for (const { before, move, events } of spread(steps, 8)) {
        for (const seat of watchers(before)) {
          const disguised = subject.disguise(game.toPosition(before), seat, game.formatMove(move));
          const twin = game.fromPosition(disguised, 'another seed');
          const seen = (event) => (subject.turnsUp(event, seat) ? game.reveals(event) : game.redact(event, seat));
          expectSame(game.view(twin, seat), game.view(before, seat));
          expectSame(game.play(twin, move).events.map(seen), events.map(seen));
        }
      }
    });
  });

  it('the events alone lead from one view to the next, for a seat and for spectators', () => {
    const otherTable = game.view(game.setup({}, 'another game').state, 0);
    forEveryTable(7, ({ deal, steps }, { luck, options }) => {
      for (const seat of [null, luck % options.players]) {
        let view = otherTable;
        for (const { state, events } of [deal, ...steps]) {
          for (const event of events) view = subject.applyEvent(view, game.redact(event, seat));
          expectSame(view, game.view(state, seat));
        }
      }
    });
  });

  it('play comes to an end, which the last event announces, and every kind of event is met on the way', () => {
    const reached = new Set();
    const check = ({ deal, steps, last }, { options }) => {
      expect(game.turn(deal.state)).toBe(options.first);
      const events = steps.flatMap((step) => step.events);
      expect(events.findIndex(({ type }) => type === 'over')).toBe(events.length - 1);
      expect(events.at(-1)).toMatchObject(game.outcome(last));
      expect(game.legalMoves(last)).toEqual([]);
      expect(refusal(() => game.play(last, steps[0].move))?.code).toBe('game-over');
      for (const { type, reason, to } of events) reached.add(type).add(`${type} ${reason ?? to}`);
    };
    forEveryTable(8, check, subject.runs * 3);
    expect([...reached]).toEqual(expect.arrayContaining(subject.reaches));
  });
});
