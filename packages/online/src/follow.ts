import { connectionTo, type Server } from './connection.ts';
import { type FormerSeat, type Glance, LIMITS, type Requests } from './protocol.ts';
import { hear } from './socket.ts';

/** A server can die before it tells of a change, and nobody tells of a room that expires. */
const AGAIN_MS = 30_000;
const RETRY_MS = 3000;
/** A turn is often several moves, and one look does for them all. */
const SETTLE_MS = 300;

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
  const { socket, call, use, entered } = connectionTo(server);
  const known = new Map<(typeof seats)[number], { glance: Glance | null; former: FormerSeat | null }>();
  const stale = new Set(seats);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [looking, stopped] = [false, false];

  async function askOfStale() {
    const due = [...stale];
    while (due.length > 0) {
      const some = due.splice(0, LIMITS.glance);
      for (const seat of some) stale.delete(seat);
      const { glances = [], formerSeats = [] } = await call('glance', {
        seats: some.map(({ room, token }) => ({ room, token })),
      });
      for (const [i, seat] of some.entries())
        known.set(seat, { glance: glances[i] ?? null, former: formerSeats[i] ?? null });
    }
  }

  async function look() {
    if (stopped || looking || !socket.connected) return;
    looking = true;
    const failed = await askOfStale().then(
      () => false,
      () => true,
    );
    looking = false;
    if (stopped) return;
    clearTimeout(timer);
    if (failed) timer = setTimeout(lookAtAll, RETRY_MS);
    else {
      timer = stale.size > 0 ? setTimeout(look, SETTLE_MS) : undefined;
      listener(
        seats.map((seat) => known.get(seat)?.glance ?? null),
        seats.map((seat) => known.get(seat)?.former ?? null),
      );
    }
  }

  function lookAtAll() {
    for (const seat of seats) stale.add(seat);
    void look();
  }

  const stopHearing = hear(socket, 'stirred', ({ room }) => {
    for (const seat of seats) if (seat.room === room) stale.add(seat);
    timer ??= setTimeout(look, SETTLE_MS);
  });
  socket.on('connect', lookAtAll);
  const [stopRenewing, release] = [entered.add(lookAtAll), use()];
  void look();
  const again = setInterval(lookAtAll, AGAIN_MS);

  return () => {
    stopped = true;
    clearTimeout(timer);
    clearInterval(again);
    socket.off('connect', lookAtAll);
    for (const stop of [stopHearing, stopRenewing, release]) stop();
  };
}
