// The table that a host is arranging: what the room has, with the changes that are still on their way.
import type { Seat } from '@skiptable/engine';
import type { RoomInfo } from '@skiptable/online';
import { type Setup, withOptions } from '../../../profile/setups.ts';
import { turnSecondsIn } from '../../../remote/clock.ts';
import { isTaken, roomSeats } from '../room-seats.ts';

/** `place` is its number in the room. A seat that the room has not got yet has none. */
export type PlannedSeat = Seat & { readonly place?: number; readonly free?: boolean };

export interface Plan extends Setup {
  readonly seats: readonly PlannedSeat[];
  readonly turnSeconds: number | null;
  readonly grows?: boolean | undefined;
}

/** Only what one choice has changed, so that it undoes no other. An option that is `undefined` goes back to its default. */
export type Change = Partial<Plan>;

/** An option that the host has not chosen is left out, so that it follows the number of seats. */
export function planOf(info: RoomInfo): Plan {
  const { seats, options, unchosen = [], target, grows } = info;
  const chosen = Object.entries(options).filter(([name]) => name !== 'players' && !unchosen.includes(name));
  return {
    seats: seats.map((seat, place) => ({ ...seat, place })),
    options: Object.fromEntries(chosen),
    target,
    turnSeconds: turnSecondsIn(info),
    grows,
  };
}

const differ = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

export function changeBetween(before: Setup, after: Setup): Change {
  const names = Object.keys({ ...before.options, ...after.options });
  const changed = names.filter((name) => differ(before.options[name], after.options[name]));
  return {
    options: Object.fromEntries(changed.map((name) => [name, after.options[name]])),
    ...(differ(before.seats, after.seats) && { seats: after.seats }),
    ...(before.target !== after.target && { target: after.target }),
  };
}

export const changed = (plan: Plan, { options = {}, ...rest }: Change): Plan => ({
  ...plan,
  ...rest,
  options: withOptions(plan, options).options,
});

/** The seats that stay when one is removed. With partners another goes too, if the pairs can stay and nobody sits in it. */
export function keptWithout(seats: readonly PlannedSeat[], removed: number, partner: number | null): number[] {
  const other = partner !== null && seats.length > 4 ? seats[partner] : undefined;
  return [...seats.keys()].filter((seat) => seat !== removed && !(seat === partner && other && !isTaken(other)));
}

/** The request that makes a room's table this plan. `kept` are the seats that stay, if some go. */
export const requestFor = ({ seats, options, target, turnSeconds, grows }: Plan, swaps: number, kept?: number[]) => ({
  ...roomSeats(seats),
  options,
  target,
  turnSeconds,
  grows,
  from: kept && { seats: kept, swaps },
});

/** The same people at another game, with its usual rules. Where it has too few seats, those that nobody sits in go. */
export function forGame(plan: Plan, most: number, options: Setup['options']): { plan: Plan; kept: number[] } | null {
  const spare = plan.seats.flatMap((seat, place) => (isTaken(seat) ? [] : place));
  const excess = Math.max(0, plan.seats.length - most);
  if (excess > spare.length) return null;
  const kept = [...plan.seats.keys()].filter((place) => !spare.slice(spare.length - excess).includes(place));
  const seats = plan.seats.filter((_, place) => kept.includes(place));
  return { plan: { ...plan, seats, options, target: undefined }, kept };
}
