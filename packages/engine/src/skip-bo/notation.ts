import { checkMove, notAMove, tidyMove } from '../core/check.ts';
import { RuleError } from '../core/rule-error.ts';
import type { SkipBoMove, Source } from './types.ts';

const MOVE = /^(?:p?s|h(w|1[0-2]|[1-9])|p?d([1-4]))>(?:b([1-4])(?:=(1[0-2]|[1-9]))?|d([1-4]))$/;

export function parseMove(text: string): SkipBoMove {
  const tidy = tidyMove(text);
  if (tidy === 'end') return { type: 'end' };
  if (/>pd[1-4]$/.test(tidy)) {
    throw new RuleError('own-discards', "move cannot discard on a partner's pile", {
      field: 'move',
    });
  }
  const parts = MOVE.exec(tidy);
  if (!parts) throw checkMove.wrong('move', 'like s>b1, h7>b2, d3>b1, ps>b1, hW>b1=5, h7>d2 or end', text);
  const [, card, from, build, as, discard] = parts;
  const whose = tidy.startsWith('p') && ({ partner: true } as const);
  let source: Source = { from: 'stock', ...whose };
  if (card) source = { from: 'hand', card: card === 'w' ? 'W' : Number(card) };
  if (from) source = { from: 'discard', pile: Number(from) - 1, ...whose };
  if (discard) return { type: 'discard', source, pile: Number(discard) - 1 };
  return { type: 'build', source, pile: Number(build) - 1, as: as ? Number(as) : null };
}

export function formatMove(move: SkipBoMove): string {
  if (move?.type === 'end') return 'end';
  if (move?.type !== 'build' && move?.type !== 'discard') throw notAMove(move);
  const { source, pile } = move;
  const own = source.from === 'stock' ? 's' : source.from === 'hand' ? `h${source.card}` : `d${source.pile + 1}`;
  const from = 'partner' in source ? `p${own}` : own;
  if (move.type === 'discard') return `${from}>d${pile + 1}`;
  return `${from}>b${pile + 1}${move.as === null ? '' : `=${move.as}`}`;
}
