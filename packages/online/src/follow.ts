import { connectionTo, type Server } from './connection.ts';
import { keepAsking } from './keep-asking.ts';
import { type FormerSeat, type Glance, LIMITS, type Requests } from './protocol.ts';

/**
 * Follows some seats without entering their rooms, so nobody there sees the player come. The listener is given each
 * seat's `Glance`, in their order, or `null` where the room has gone or the token holds no seat.
 * Its second list has, in the same order, how each token lost the seat that it had. Returns the way to stop.
 */
export function followSeats(
  server: Server,
  seats: Readonly<Requests['glance']['seats']>,
  listener: (glances: readonly (Glance | null)[], formerSeats: readonly (FormerSeat | null)[]) => void,
): () => void {
  const connection = connectionTo(server);
  const known = new Map<(typeof seats)[number], { glance: Glance | null; former: FormerSeat | null }>();

  async function ask(stirred: ReadonlySet<string> | null) {
    const due = seats.filter(({ room }) => stirred?.has(room) ?? true);
    while (due.length > 0) {
      const some = due.splice(0, LIMITS.glance);
      const { glances = [], formerSeats = [] } = await connection.call('glance', {
        seats: some.map(({ room, token }) => ({ room, token })),
      });
      for (const [i, seat] of some.entries())
        known.set(seat, { glance: glances[i] ?? null, former: formerSeats[i] ?? null });
    }
  }

  return keepAsking(connection, ask, () =>
    listener(
      seats.map((seat) => known.get(seat)?.glance ?? null),
      seats.map((seat) => known.get(seat)?.former ?? null),
    ),
  );
}
