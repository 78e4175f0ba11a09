import { RuleError } from '@skiptable/engine';
import {
  buildValue,
  draws,
  emptyLine,
  endsWithStock,
  extensions,
  handText,
  type Line,
  moveTexts,
  restarts,
} from './line.ts';
import type { Choice } from './search.ts';
import { type SearchView, TOP } from './search-view.ts';

const notAPlan = (why: string) => new RuleError('bad-move', `played ${why}`, { field: 'played' });

/** Moves that somebody played, as the search would have listed them. */
export function retrace(table: SearchView, moves: readonly string[]): Choice {
  // The search uses the first of the piles that show the same number, so piles are matched by their numbers.
  const shown = table.builds.map(({ value }) => value);
  let line = emptyLine(table);
  for (const move of moves) {
    if (move === 'end') return { line, ending: { type: 'end' } };
    const [source, target, as] = move.split(/[>=]/);
    const pile = Number(target.slice(1)) - 1;
    const card =
      target.startsWith('d') && table.hand.find((held, i) => line.hand & (1 << i) && handText(held) === source);
    if (card) return { line, ending: { type: 'discard', card, pile } };

    const before = line;
    const same = (next: Line) =>
      buildValue(before.builds, next.pile) === shown[pile] &&
      moveTexts(table, next).at(-1)?.replace(/>b\d/, '') === (as ? `${source}=${as}` : source);
    const next = card === false && extensions(table, line).find(same);
    if (!next) throw notAPlan(`has ${move}, which is not legal there`);
    line = next;
    shown[pile] = line.value % TOP;
    if (endsWithStock(line)) return { line, ending: { type: 'stock' } };
    if (draws(table, line)) return { line, ending: { type: 'draw' } };
    if (restarts(table, line)) return { line, ending: { type: 'restart' } };
  }
  throw notAPlan('must run to the end of the turn, or to a card that is turned up');
}
