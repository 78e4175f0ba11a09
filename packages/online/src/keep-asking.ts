import type { Connection } from './connection.ts';
import { hear } from './socket.ts';

/** A server can die before it tells of a change, and nobody tells of a room that expires. */
const AGAIN_MS = 30_000;
const RETRY_MS = 3000;
/** A turn is often several moves, and one look does for them all. */
const SETTLE_MS = 300;

/**
 * Asks the server something now, and whenever the answer may have changed. `ask` is given the rooms that have stirred
 * since the last time, or `null` if anything may have. Returns the way to stop.
 */
export function keepAsking<Answer>(
  { socket, use, entered }: Connection,
  ask: (stirred: ReadonlySet<string> | null) => Promise<Answer>,
  listener: (answer: Answer) => void,
): () => void {
  let stirred: Set<string> | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [asking, stopped] = [false, false];

  const isStale = () => stirred?.size !== 0;

  async function look() {
    if (stopped || asking || !socket.connected) return;
    const due = stirred;
    [asking, stirred] = [true, new Set()];
    const got = await ask(due).then(
      (answer) => ({ answer }),
      () => null,
    );
    asking = false;
    if (stopped) return;
    clearTimeout(timer);
    if (!got) timer = setTimeout(lookAtAll, RETRY_MS);
    else {
      timer = isStale() ? setTimeout(look, SETTLE_MS) : undefined;
      listener(got.answer);
    }
  }

  function lookAtAll() {
    stirred = null;
    void look();
  }

  const stopHearing = hear(socket, 'stirred', ({ room, invitation }) => {
    if (invitation) stirred = null;
    else stirred?.add(room);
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
