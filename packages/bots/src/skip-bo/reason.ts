import type { Card } from '@skiptable/engine/skip-bo';
import { emptyLine } from './line.ts';
import { threatOn, threatsFrom } from './routes.ts';
import type { Choice } from './search.ts';
import { cardOf, type Table } from './table.ts';

/** Why the Skip-Bo bot plays as it does. `builds` counts the cards that the plan builds. More codes may come. */
export type SkipBoReason =
  | { readonly code: 'plays-stock'; readonly params: { readonly card: Card } }
  | { readonly code: 'reaches-stock'; readonly params: { readonly card: Card; readonly builds: number } }
  | { readonly code: 'empties-hand'; readonly params: { readonly builds: number } }
  | { readonly code: 'blocks-stock'; readonly params: { readonly seat: number; readonly card: Card } }
  | { readonly code: 'clears-cards'; readonly params: { readonly builds: number } }
  | { readonly code: 'keeps-order'; readonly params: { readonly card: Card; readonly onto: Card } }
  | { readonly code: 'spare-card'; readonly params: { readonly card: Card } }
  | { readonly code: 'ends-turn'; readonly params: { readonly held: number } };

/** A smaller fall in the next player's chances is not worth calling a block. */
const BLOCK = 0.25;

/** The plainest true thing to say about a plan. */
export function explain(table: Table, { line, ending }: Choice): SkipBoReason {
  const builds = line.length;
  if (ending.type === 'stock') {
    const card = cardOf(table.stockTop);
    return builds === 1
      ? { code: 'plays-stock', params: { card } }
      : { code: 'reaches-stock', params: { card, builds } };
  }
  if (ending.type === 'draw' && table.hand.length > 0) return { code: 'empties-hand', params: { builds } };
  if (builds > 0) {
    const [rival] = table.rivals;
    const threats = threatsFrom(table, rival);
    return threatOn(table, threats, emptyLine(table).builds) - threatOn(table, threats, line.builds) >= BLOCK
      ? { code: 'blocks-stock', params: { seat: rival.seat, card: cardOf(rival.stockTop) } }
      : { code: 'clears-cards', params: { builds } };
  }
  if (ending.type !== 'discard') return { code: 'ends-turn', params: { held: table.hand.length } };
  const card = cardOf(ending.card);
  const onto = cardOf(table.discards[ending.pile].at(-1) ?? 0);
  const inOrder = onto === card || (card !== 'W' && onto === card + 1);
  return inOrder ? { code: 'keeps-order', params: { card, onto } } : { code: 'spare-card', params: { card } };
}
