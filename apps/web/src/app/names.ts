import type { Seat } from '@skiptable/engine';
import { t } from '../i18n/translate.ts';

const BOTS = ['Wren', 'Otter', 'Finch', 'Lynx', 'Heron', 'Badger'];

/** The seat of the only person at the table, if there is just one. */
export function solePerson(seats: readonly Seat[]): number | null {
  const people = seats.flatMap(({ kind }, seat) => (kind === 'human' ? [seat] : []));
  return people.length === 1 ? (people[0] ?? null) : null;
}

export const namesOf = (seats: readonly Seat[], you = solePerson(seats)): string[] =>
  seats.map(({ kind, name }, seat) => {
    if (name?.trim()) return name.trim();
    if (kind !== 'human') return BOTS[seat] ?? String(seat + 1);
    return seat === you ? t('seat.you') : t('seat.player', { number: seat + 1 });
  });
