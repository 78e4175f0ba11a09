import type { Card, SkipBoPosition } from '@skiptable/engine/skip-bo';
import type { Reason } from '../../../../games/reasons.ts';
import type { Coach, Comparison, Why } from '../../coach.ts';
import { type Phrase, phrase } from '../../phrase.ts';
import { AIMS } from './aims.ts';
import { summaryOf, type TurnSummary } from './turn-summary.ts';

/** A player who needs more cards than this is not yet near their stock card. */
const NEAR = 3;

const named = (card: Card) =>
  card === 'W' ? phrase('analysis.card.wild') : phrase('analysis.card.number', { number: card });

/** Whether the discard covers a card that a building pile would want first. */
const buries = ({ discard: { card, onto } = { card: 0, onto: undefined } }: TurnSummary) =>
  onto !== undefined && card !== 'W' && (onto === 'W' || onto < card);

/** The first difference that holds, from the most telling on. */
function fault(played: TurnSummary, better: TurnSummary, names: readonly string[]): Phrase {
  if (better.wins) return phrase('analysis.why.missed-win');
  if (better.stock && !played.stock) return phrase('analysis.why.missed-stock', { card: named(better.stock) });
  const { leaves, discard } = played;
  if (leaves && better.leaves && leaves.short <= NEAR && leaves.short < better.leaves.short) {
    const params = { name: names[leaves.seat] ?? '', card: named(leaves.card), count: leaves.short };
    return phrase(leaves.short === 0 ? 'analysis.why.fed' : 'analysis.why.fed-near', params);
  }
  if (better.draws && !played.draws && !played.stock) return phrase('analysis.why.missed-hand');
  if (played.wilds > better.wilds) return phrase('analysis.why.spent-wild', { count: played.wilds - better.wilds });
  if (played.stock && !better.stock) return phrase('analysis.why.hasty', { card: named(played.stock) });
  if (discard?.card === 'W' && better.discard?.card !== 'W') return phrase('analysis.why.discarded-wild');
  if (discard?.onto && buries(played) && !buries(better)) {
    return phrase('analysis.why.buried', { card: named(discard.card), under: named(discard.onto) });
  }
  if (played.builds < better.builds)
    return phrase('analysis.why.built-fewer', { count: better.builds - played.builds });
  if (played.builds > better.builds) return phrase('analysis.why.built-more', { count: played.builds - better.builds });
  if (discard && better.discard && discard.card !== better.discard.card) {
    return phrase('analysis.why.other-card', { card: named(discard.card), other: named(better.discard.card) });
  }
  if (discard && better.discard && discard.onto !== better.discard.onto) {
    return phrase('analysis.why.other-pile', { card: named(discard.card) });
  }
  return phrase('analysis.why.other-way');
}

const why = ({ view, played, better, names }: Comparison<SkipBoPosition>): Why => ({
  played: fault(summaryOf(view, played), summaryOf(view, better), names),
  needsReason: true,
});

function aim({ code, params }: Reason, names: readonly string[]): Phrase | undefined {
  const [key, card] = [AIMS[code], params.stock ?? params.card];
  return (
    key && phrase(key, { card: named(card === 'W' ? card : Number(card)), name: names[Number(params.seat)] ?? '' })
  );
}

export const coach: Coach<SkipBoPosition> = { costly: 4, asGood: 1, why, aim };
