import type { Seat } from '@skiptable/engine';
import type { Match } from '@skiptable/machines';
import { t } from '../i18n/translate.ts';

const BOTS = ['Wren', 'Otter', 'Finch', 'Lynx', 'Heron', 'Badger'];

/** The seat of the only person at the table, if there is just one. */
export function solePerson(seats: readonly Seat[]): number | null {
  const people = seats.flatMap(({ kind }, seat) => (kind === 'human' ? [seat] : []));
  return people.length === 1 ? (people[0] ?? null) : null;
}

/** The seat that is "you": that of the only person at this device. */
export function youIn({ movers }: Match): number | null {
  const seat = movers.indexOf('person');
  return seat >= 0 && seat === movers.lastIndexOf('person') ? seat : null;
}

export const namesOf = (seats: readonly Seat[], you = solePerson(seats)): string[] =>
  seats.map(({ kind, name }, seat) => {
    if (name?.trim()) return name.trim();
    if (kind !== 'human') return BOTS[seat] ?? String(seat + 1);
    return seat === you ? t('seat.you') : t('seat.player', { number: seat + 1 });
  });
