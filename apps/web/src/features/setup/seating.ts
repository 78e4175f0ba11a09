// Who sits where in a setup, at a device that may have several players.
import type { Seat } from '@skiptable/engine';
import type { Setup } from '../../profile/setups.ts';
import { at } from '../../ui/at.ts';

const isPerson = ({ kind }: Seat) => kind === 'human';

/** Bots make way for people. A seat that has no name goes to one of the `family`. */
export function withPeople(setup: Setup, family: readonly Seat[]): Setup {
  const isTable = setup.seats.filter(isPerson).length > 1;
  const spare = family.filter(({ name }) => !setup.seats.some((seat) => seat.name === name));
  const seats = setup.seats.map((seat): Seat => {
    if (isPerson(seat)) return seat.name ? seat : (spare.shift() ?? seat);
    return isTable ? seat : (spare.shift() ?? { kind: 'human' });
  });
  return { ...setup, justRight: undefined, seats };
}

/**
 * A setup with another player in one seat. Somebody who sits at `from` already changes places. A name never passes
 * between a person and a bot.
 */
export function withPlayer(setup: Setup, index: number, next: Seat, from = -1): Setup {
  const own = at(setup.seats, index);
  const name = next.name ?? (isPerson(own) === isPerson(next) ? own.name : undefined);
  const others = from >= 0 ? setup.seats.with(from, own) : setup.seats;
  return { ...setup, justRight: undefined, seats: others.with(index, { ...next, name }) };
}
