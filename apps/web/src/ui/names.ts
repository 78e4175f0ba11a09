import { type Seat, shownName, skillOf } from '@skiptable/engine';
import type { Match } from '@skiptable/machines';
import type { Translate } from '../i18n/translate.ts';
import { opponentIn } from './faces/opponents.ts';

const sole = (seats: readonly number[]) => (seats.length === 1 ? (seats[0] ?? null) : null);

/** The seat of the only person at the table, if there is just one. */
export const solePerson = (seats: readonly Seat[]) =>
  sole(seats.flatMap(({ kind }, seat) => (kind === 'human' ? [seat] : [])));

/** The seats of the people at this device. */
export const peopleIn = ({ movers }: Match) => movers.flatMap((mover, seat) => (mover === 'person' ? [seat] : []));

/** The seat that is "you": that of the only person at this device. */
export const youIn = (match: Match) => sole(peopleIn(match));

export const namesOf = (t: Translate, seats: readonly Seat[], you = solePerson(seats)): string[] =>
  seats.map((seat, i) => {
    const [shown, opponent] = [seat.name && shownName(seat.name), opponentIn(seat)];
    if (shown) return shown;
    if (!opponent) return i === you ? t('seat.you') : t('seat.player', { number: i + 1 });
    const twins = seats.slice(0, i).filter((other) => !other.name && opponentIn(other) === opponent).length;
    return twins > 0 ? `${t(`cast.${opponent}`)} ${twins + 1}` : t(`cast.${opponent}`);
  });

/** What marks a seat as a bot's, and says how strong it is; `''` for a person. */
export function skillNote(t: Translate, seat: Seat): string {
  const skill = skillOf(seat);
  return skill === undefined ? '' : t('cast.skill', { skill: Math.round(skill) });
}

export const namesIn = (t: Translate, match: Match) => namesOf(t, match.seats, youIn(match));
