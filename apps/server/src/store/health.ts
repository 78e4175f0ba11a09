import { log, messageOf } from '../log.ts';
import { DamagedRoomError, type Store } from './store.ts';

const PROBE_MS = 1000;
/** With no sign of life for this long, the store hangs or this process was frozen. Either is an outage. */
const SILENCE_MS = 3000;

export interface Health {
  /** When the last outage ended, a start included; `null` during one. */
  upSince(): number | null;
  /** Whether requests can be served now. Unlike a clock, they need not wait for a probe after this process was frozen. */
  isUp(): boolean;
  /** How many calls to the store have failed. */
  failures(): number;
}

/** The same store, watched: any failure begins an outage, and the next probe that passes ends it. */
export async function withHealthCheck(store: Store): Promise<Store & Health> {
  let since: number | null = Date.now();
  let [seen, failures] = [since, 0];
  let timer: NodeJS.Timeout | undefined;
  let closed = false;
  /** When the probe that has had no answer yet was sent. */
  let asked: number | null = null;

  const upSince = () => (Date.now() - seen > SILENCE_MS ? null : since);

  function fail(error: unknown): never {
    if (error instanceof DamagedRoomError) throw error;
    if (since !== null && !closed) log('error', 'store-down', { message: messageOf(error) });
    since = null;
    failures++;
    throw error;
  }

  const check = () => store.check().catch(fail);

  async function probe() {
    const before = failures;
    asked = Date.now();
    await check().catch(() => {});
    asked = null;
    if (failures === before) {
      if (since === null) log('info', 'store-up');
      since = upSince() ?? Date.now();
      seen = Date.now();
    }
    if (!closed) timer = setTimeout(probe, PROBE_MS);
  }

  await probe();
  return {
    upSince,
    isUp: () => since !== null && (asked === null || Date.now() - asked < SILENCE_MS),
    failures: () => failures,
    append: (...all) => store.append(...all).catch(fail),
    read: (...all) => store.read(...all).catch(fail),
    keepDerived: (...all) => store.keepDerived(...all).catch(fail),
    derived: (...all) => store.derived(...all).catch(fail),
    due: (...all) => store.due(...all).catch(fail),
    roomOf: (code) => store.roomOf(code).catch(fail),
    count: (...all) => store.count(...all).catch(fail),
    queue: (game) => store.queue(game).catch(fail),
    replaceQueue: (...all) => store.replaceQueue(...all).catch(fail),
    item: (name) => store.item(name).catch(fail),
    replaceItem: (...all) => store.replaceItem(...all).catch(fail),
    check,
    close() {
      closed = true;
      clearTimeout(timer);
      return store.close();
    },
  };
}
