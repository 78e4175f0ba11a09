import { type SkipBoState, skipBo } from '@skiptable/engine/skip-bo';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  buildValue,
  draws,
  emptyLine,
  endsWithStock,
  extensions,
  heightOf,
  type Line,
  moveTexts,
  restarts,
} from './line.ts';
import { readSearchView, type SearchView } from './search-view.ts';

const rules = fc.record({
  opening: fc.constantFrom('any', 'one'),
  completed: fc.constantFrom('reshuffle', 'aside', 'restart'),
  discard: fc.constantFrom('optional', 'required'),
});
const picks = (maxLength: number) => fc.array(fc.nat(), { maxLength, size: 'max' });
const builds = (state: SkipBoState) =>
  skipBo.legalMoves(state).filter((move) => skipBo.formatMove(move).includes('>b'));
const tableOf = (state: SkipBoState) => readSearchView(skipBo.view(state, skipBo.turn(state)));

const states = fc.tuple(rules, fc.string(), picks(120), fc.boolean()).map(([rules, seed, picks, partners]) => {
  let { state } = skipBo.setup({ rules, partners, players: partners ? 4 : 2 }, seed);
  for (const pick of picks) {
    const moves = pick % 3 > 0 && builds(state).length > 0 ? builds(state) : skipBo.legalMoves(state);
    const next = skipBo.play(state, moves[pick % moves.length]).state;
    if (!skipBo.outcome(next)) state = next;
  }
  return state;
});

const picture = (table: SearchView, line: Line) => ({
  builds: [0, 1, 2, 3].map((pile) => buildValue(line.builds, pile)),
  heights: table.discards.map((_, pile) => heightOf(line, pile)),
  hand: table.hand.filter((_, place) => line.hand & (1 << place)),
});

it('packed lines have the same builds as the engine, with the same results', () => {
  let compared = 0;
  const property = fc.property(states, picks(8), (start, picks) => {
    const table = tableOf(start);
    let line = emptyLine(table);
    let state = start;
    for (const pick of picks) {
      const shown = picture(table, line).builds;
      const byValue = (text: string) => text.replace(/b(\d)/, (_, pile) => `on ${shown[pile - 1]}`);
      const lines = extensions(table, line);
      const texts = lines.flatMap((next) => moveTexts(table, next).slice(-1));
      expect(new Set(texts.map(byValue))).toEqual(new Set(builds(state).map(skipBo.formatMove).map(byValue)));
      if (lines.length === 0) return;

      line = lines[pick % lines.length];
      const step = skipBo.play(state, skipBo.parseMove(texts[pick % lines.length]));
      if (endsWithStock(line)) return;
      const turnsUp = draws(table, line) || restarts(table, line);
      expect(turnsUp).toBe(step.events.some(skipBo.reveals));
      if (turnsUp) return;
      state = step.state;
      expect(picture(table, line)).toEqual(picture(tableOf(state), emptyLine(tableOf(state))));
      compared++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(compared).toBeGreaterThan(100);
});
