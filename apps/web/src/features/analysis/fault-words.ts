import { explainReason } from '../../games/reasons.ts';
import type { I18n, Translate } from '../../i18n/translate.ts';
import { at } from '../../ui/at.ts';
import type { Coach } from './coach.ts';
import { phraseText } from './phrase.ts';
import type { Judged } from './review.ts';
import type { ReviewedRound } from './scene.ts';

/** Whose turns the coach speaks of, and to whom. */
export interface Audience {
  readonly round: ReviewedRound;
  readonly names: readonly string[];
  /** The viewer has no seat of their own, so nobody at the table is “you”. */
  readonly watched: boolean;
}

/** A `t` whose messages say “you” to the player, and to a watcher the player's name. */
export const addressing =
  (t: Translate, { round, names, watched }: Audience): Translate =>
  (key, params) =>
    t(key, { ...params, reader: watched ? 'watcher' : 'player', player: at(names, round.seat) });

/** Why a turn was costly, and what speaks for the coach's. Both go by what the mover could see. */
export function faultWords(
  i18n: I18n,
  audience: Audience,
  coach: Coach,
  { index, played, coach: plan }: Judged,
): string[] {
  const { round, names, watched } = audience;
  const { game, timeline, seat } = round;
  const t = addressing(i18n.t, audience);
  const why = coach.why({ view: game.view(at(timeline, index).state, seat), played, better: plan.moves, names });

  function reasonText(): string {
    if (!why.needsReason || !plan.reason) return '';
    if (!watched) return explainReason(i18n, game.id, plan.reason, names);
    const aim = coach.aim(plan.reason, names);
    return aim ? phraseText(t, aim) : '';
  }

  const reason = reasonText();
  const better = why.better ? [phraseText(t, why.better), reason] : [reason && t('analysis.better.reason', { reason })];
  return [phraseText(t, why.played), better.join(' ').trim()].filter(Boolean);
}
