import { batch, computed, effect, untracked } from '@preact/signals';
import { followSeats } from '@skiptable/online';
import { findGame } from '../../../games/registry.ts';
import type { Services } from '../../mode.ts';
import { resultsFor } from '../results.ts';
import { serverAddress } from '../server.ts';
import { beckon } from './beckon.ts';

/** Follows the player's seats in every room but the one that they are in, for as long as the page is open. */
export function keepLookout(services: Services) {
  const { profile, afar } = services;
  const { tokens } = profile;
  const elsewhere = () => tokens.seats().filter(({ room }) => room !== afar.here.value);
  /** Changes only when the seats do, and not whenever something is stored. */
  const which = computed(() => JSON.stringify(elsewhere()));

  function follow(seats: ReturnType<typeof elsewhere>) {
    afar.glances.value = new Map([...afar.glances.value].filter(([id]) => seats.some(({ room }) => room === id)));
    if (seats.length === 0) return undefined;
    return followSeats(serverAddress(), seats, (glances) =>
      batch(() => {
        const known = glances.flatMap((glance) => (glance && findGame(glance.room.game) ? glance : []));
        afar.glances.value = new Map(known.map((glance) => [glance.room.id, glance]));
        for (const { room, seat } of known) profile.of(room.game).online.add(resultsFor(room, seat));
        for (const { room } of seats.filter((_, i) => !glances[i])) tokens.markGone(room);
      }),
    );
  }

  effect(() => {
    // Read only so that the effect follows it.
    void which.value;
    return untracked(() => follow(elsewhere()));
  });
  beckon(services);
}
