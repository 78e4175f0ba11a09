// A room's result in words, under the names of its time.

import { botSeat, type Seat } from '@skiptable/engine';
import type { RoomState } from '@skiptable/online';
import type { I18n } from '../../i18n/translate.ts';
import type { ScoreParts } from '../../play/score/score-dialog.tsx';
import { at } from '../../ui/at.ts';
import { namesOf } from '../../ui/names.ts';
import { ownSeatIn, type Result, resultOf } from './results.ts';

type Words = Pick<I18n, 't' | 'list'>;

function namesIn({ t }: Words, state: RoomState, { match, names, skills }: Result): string[] {
  const own = ownSeatIn(state, match);
  const seats = state.info.seats.map((_, seat): Seat => {
    const [name, skill] = [names[seat], skills?.[seat]];
    // Among strangers the viewer goes by no made-up name.
    const isNamed = name && !(state.info.strangers && seat === own);
    return skill ? botSeat(skill) : { kind: 'human', ...(isNamed && { name }) };
  });
  return namesOf(t, seats, own);
}

export function winnersOf(words: Words, state: RoomState, result: Result): string {
  const names = namesIn(words, state, result);
  const winners = result.winners.map((seat) => at(names, seat));
  return winners.length > 0 ? words.t('history.winner', { names: words.list(winners) }) : words.t('result.nobody');
}

/** Who has won the present match and why, if that was not simply settled on the table. */
export function rulingIn(words: Words, state: RoomState): ScoreParts['ruling'] {
  const { t } = words;
  const result = resultOf(state.info);
  if (!result) return null;
  const { match, winners, conceded, stopped, forfeits = [] } = result;
  const [own, names] = [ownSeatIn(state, match), namesIn(words, state, result)];
  const hasChangedHands = winners.some((seat) => (state.info.seats[seat]?.since ?? 1) > match);
  if (!conceded && !stopped && forfeits.length === 0 && !hasChangedHands) return null;

  const [winner] = winners;
  const soleWin =
    winners.length === 1 &&
    winner !== undefined &&
    t(winner === own ? 'score.youWin' : 'score.wins', { name: at(names, winner) });
  const reasons = forfeits.map(({ seat, why }) =>
    seat === own ? t(`result.${why}.you`) : t(`result.${why}`, { name: at(names, seat) }),
  );
  const isPractice = conceded && !state.info.event;
  return {
    headline: soleWin || winnersOf(words, state, result),
    reason: [stopped ? t('result.stopped') : [], reasons, isPractice ? t('result.restIsPractice') : []]
      .flat()
      .join(' '),
  };
}
