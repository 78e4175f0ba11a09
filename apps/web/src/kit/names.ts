import { type Seat, shownName } from '@skiptable/engine';
import type { Match } from '@skiptable/machines';
import type { Translate } from '../i18n/translate.ts';

const BOTS = ['Wren', 'Otter', 'Finch', 'Lynx', 'Heron', 'Badger'];

const sole = (seats: readonly number[]) => (seats.length === 1 ? (seats[0] ?? null) : null);

/** The seat of the only person at the table, if there is just one. */
export const solePerson = (seats: readonly Seat[]) =>
  sole(seats.flatMap(({ kind }, seat) => (kind === 'human' ? [seat] : [])));

/** The seats of the people at this device. */
export const peopleIn = ({ movers }: Match) => movers.flatMap((mover, seat) => (mover === 'person' ? [seat] : []));

/** The seat that is "you": that of the only person at this device. */
export const youIn = (match: Match) => sole(peopleIn(match));

export const namesOf = (t: Translate, seats: readonly Seat[], you = solePerson(seats)): string[] =>
  seats.map(({ kind, name }, seat) => {
    const shown = name && shownName(name);
    if (shown) return shown;
    if (kind !== 'human') return BOTS[seat] ?? String(seat + 1);
    return seat === you ? t('seat.you') : t('seat.player', { number: seat + 1 });
  });

export const namesIn = (t: Translate, match: Match) => namesOf(t, match.seats, youIn(match));
