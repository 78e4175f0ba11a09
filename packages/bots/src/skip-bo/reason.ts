import type { Card } from '@skiptable/engine/skip-bo';
import { emptyLine, stockOf } from './line.ts';
import type { Choice } from './search.ts';
import { cardOf, type Table } from './table.ts';
import { Threat } from './threat.ts';

/** Why the Skip-Bo bot plays as it does. `builds` counts the cards that the plan builds. More codes may come. */
export type SkipBoReason =
  | { readonly code: 'plays-stock'; readonly params: { readonly card: Card } }
  | { readonly code: 'reaches-stock'; readonly params: { readonly card: Card; readonly builds: number } }
  | { readonly code: 'partner-stock'; readonly params: { readonly card: Card; readonly builds: number } }
  | { readonly code: 'restarts-pile'; readonly params: { readonly builds: number } }
  | { readonly code: 'empties-hand'; readonly params: { readonly builds: number } }
  | { readonly code: 'blocks-stock'; readonly params: { readonly seat: number; readonly card: Card } }
  | { readonly code: 'clears-cards'; readonly params: { readonly builds: number } }
  | { readonly code: 'keeps-order'; readonly params: { readonly card: Card; readonly onto: Card } }
  | { readonly code: 'spare-card'; readonly params: { readonly card: Card } }
  | { readonly code: 'ends-turn'; readonly params: { readonly held: number } };

/** A player who lacks more cards than this is too far from their stock card to be called blocked. */
const CLOSE = 2;

/** The plainest true thing to say about a plan. */
export function explain(table: Table, { line, ending }: Choice): SkipBoReason {
  const builds = line.length;
  if (ending.type === 'stock') {
    const { seat, top } = stockOf(table, line);
    const card = cardOf(top);
    if (seat !== table.seat) return { code: 'partner-stock', params: { card, builds } };
    return builds === 1
      ? { code: 'plays-stock', params: { card } }
      : { code: 'reaches-stock', params: { card, builds } };
  }
  if (ending.type === 'draw' && table.hand.length > 0) return { code: 'empties-hand', params: { builds } };
  if (ending.type === 'restart') return { code: 'restarts-pile', params: { builds } };
  if (builds > 0) {
    const threat = new Threat(table.rival, table.opensAny);
    const start = emptyLine(table).builds;
    const [before, { seat, top }] = [threat.gapsOn(start), threat.aimOn(start)];
    return before <= CLOSE && threat.gapsOn(line.builds) > before
      ? { code: 'blocks-stock', params: { seat, card: cardOf(top) } }
      : { code: 'clears-cards', params: { builds } };
  }
  if (ending.type !== 'discard') return { code: 'ends-turn', params: { held: table.hand.length } };
  const card = cardOf(ending.card);
  const onto = cardOf(table.discards[ending.pile].at(-1) ?? 0);
  const inOrder = onto === card || (card !== 'W' && onto === card + 1);
  return inOrder ? { code: 'keeps-order', params: { card, onto } } : { code: 'spare-card', params: { card } };
}
