import { batch, computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import { type FormerSeat, followSeats } from '@skiptable/online';
import type { App } from '../../../app/app.ts';
import { findGame } from '../../../games/registry.ts';
import type { RoomMode } from '../mode.ts';
import type { ListedTable, OnlineState } from '../online-state.ts';
import { rememberPeople } from '../people/friends.ts';
import { placeAt, resultsAt } from './status.ts';

/** A table that the player has left stays listed if there is something to tell of it. */
function listed(former: FormerSeat | null | undefined): ListedTable | null {
  if (!former) return null;
  const { room, departure } = former;
  const table = {
    room,
    departure,
    seat: departure.seat,
    waits: false,
    turn: null,
    number: 0,
    msLeft: null,
    stamp: departure.at,
  };
  return departure.why === 'removed' || resultsAt(table).length > 0 ? table : null;
}

/** Follows the player's seats in every room but the one that they are in, for as long as the page is open. */
export function watchSeats({ profile }: App, online: OnlineState, here: ReadonlySignal<RoomMode | null>) {
  const elsewhere = () => profile.seats.listed().filter(({ room }) => room !== here.value?.id.value);
  /** Changes only when the seats do, and not whenever something is stored. */
  const which = computed(() => JSON.stringify(elsewhere()));

  function follow(seats: ReturnType<typeof elsewhere>) {
    online.glances.value = new Map([...online.glances.value].filter(([id]) => seats.some(({ room }) => room === id)));
    if (seats.length === 0) return undefined;
    return followSeats(online.connection, seats, (held, formerSeats) =>
      batch(() => {
        const glances = held.map((glance, i): ListedTable | null => glance ?? listed(formerSeats[i]));
        const known = glances.flatMap((glance) => (glance && findGame(glance.room.game) ? glance : []));
        online.glances.value = new Map(known.map((glance) => [glance.room.id, glance]));
        for (const table of known) {
          profile.of(table.room.game).results.add(resultsAt(table));
          rememberPeople(placeAt(table), profile);
        }
        for (const { room } of seats.filter((_, i) => !glances[i])) profile.seats.markGone(room);
      }),
    );
  }

  effect(() => {
    // Read only so that the effect follows it.
    void which.value;
    return untracked(() => follow(elsewhere()));
  });
}
