import type { Reason, Reasons } from '../reasons.ts';

/** They speak of how the plan ends. The others speak of the table before it, or of builds that may be made by now. */
const LASTING = [
  ...['partner-stock', 'draws-first', 'empties-hand', 'restarts-pile', 'saves-wild'],
  ...['card-feeds', 'card-frees', 'card-for-run', 'card-no-help'],
  ...['keeps-order', 'discards-twin', 'covers-twin', 'needed-last', 'starts-pile', 'needed-sooner', 'off-the-way'],
];

function variantOf(code: string, { gap, held, stock, card, onto }: Reason['params']): string {
  if (gap === 0 && code !== 'needed-last') return '.fits';
  if (code === 'stock-waits' && stock === 'W') return '.wild';
  if (code === 'keeps-order' && card === onto) return '.same';
  return held === 0 ? '.empty' : '';
}

export const reasons: Reasons = {
  word({ code, params }, text, name) {
    const { owner = code === 'partner-stock' ? 'partner' : 'own', gap, draws, builds } = params;
    const face = (card: unknown) => (card === 'W' ? text('wild') : text('card', { number: Number(card) }));
    return text(code + variantOf(code, params), {
      ...params,
      card: face(params.card),
      onto: face(params.onto),
      stock: text(`stock.${owner}`, { card: face(params.stock ?? params.card) }),
      theirs: text('their-card', { number: Number(params.theirs ?? params.card), name }),
      count: gap ?? draws ?? (code === 'builds-first' ? Number(builds) - 1 : builds),
    });
  },
  later({ code, params }, rest) {
    if (code === 'reaches-stock' || code === 'builds-first') {
      return { code: rest.length > 1 ? 'reaches-stock' : 'plays-stock', params };
    }
    if (LASTING.includes(code)) return { code, params };
    return rest[0]?.includes('>d') ? { code: 'follow.discard', params: {} } : null;
  },
};
