import type { Colour } from '@skiptable/engine/skippity';
import { type Board, COLOURS } from './board.ts';
import type { Choice } from './choose.ts';

/** Why the Skippity bot plays a turn. `captures` counts the skippers that the plan takes. More codes may come. */
export type SkippityReason =
  | { readonly code: 'forces-win'; readonly params: { readonly captures: number } }
  | { readonly code: 'completes-set'; readonly params: { readonly sets: number } }
  | { readonly code: 'long-chain'; readonly params: { readonly captures: number } }
  | { readonly code: 'needed-colour'; readonly params: { readonly colour: Colour } }
  | { readonly code: 'stops-short'; readonly params: { readonly captures: number } }
  | { readonly code: 'best-trade'; readonly params: { readonly captures: number } };

/** The plainest true thing to say about a turn, given the board before it. */
export function explain(board: Board, seat: number, choice: Choice, stopsShort: boolean): SkippityReason {
  const taken = choice.hops.map((hop) => hop.taken);
  const captures = taken.length;
  if (choice.wins) return { code: 'forces-win', params: { captures } };
  const held = (colour: number) => board.stacks[5 * seat + colour];
  const before = board.sets(seat);
  const sets = Math.min(...COLOURS.map((_, colour) => held(colour) + taken.filter((t) => t === colour).length));
  if (sets > before) return { code: 'completes-set', params: { sets } };
  if (stopsShort) return { code: 'stops-short', params: { captures } };
  if (captures >= 3) return { code: 'long-chain', params: { captures } };
  const needed = taken.find((colour) => held(colour) === before);
  if (needed !== undefined) return { code: 'needed-colour', params: { colour: COLOURS[needed] } };
  return { code: 'best-trade', params: { captures } };
}
