// How a client's requests get through: each is sent again until it is answered.

import type { Requests } from './protocol.ts';
import { isRefusal } from './refusal.ts';
import type { RoomState } from './room.ts';
import type { Answer } from './socket.ts';

const RETRY_MS = 500;
const MOST_RETRY_MS = 3000;
/** About two minutes of them. Time spent offline uses none. */
const MOST_TRIES = 40;
const OVERDUE_MS = 1000;

/** A request replaces the last on its subject, so an older one that is sent again could only undo it. */
const SUBJECTS: Partial<Record<keyof Requests, string>> = {
  rename: 'name',
  configure: 'table',
  next: 'vote',
  decline: 'vote',
  notify: 'notices',
  hide: 'looking',
  joinEvent: 'place',
  leaveEvent: 'place',
  renamePlayer: 'name',
};

export type Ask = <Name extends keyof Requests>(name: Name, body: Requests[Name]) => Promise<Answer>;

interface Client {
  readonly ask: Ask;
  state(): Pick<RoomState, 'ended' | 'online' | 'overdue'>;
  sync(): Promise<void>;
  onOverdue(name: RoomState['overdue']): void;
}

export function createRequests({ ask, state, sync, onOverdue }: Client) {
  let overdue: readonly { readonly name: keyof Requests }[] = [];
  const latest = new Map<string, unknown>();

  function setOverdue(now: typeof overdue) {
    overdue = now;
    const name = now[0]?.name ?? null;
    if (name !== state().overdue && !state().ended) onOverdue(name);
  }

  const persist: Ask = async (name, body) => {
    const subject = SUBJECTS[name] && `${SUBJECTS[name]} ${'player' in body ? body.player : ''}`;
    if (subject) latest.set(subject, body);
    for (let tries = 0; ; ) {
      const { ended, online } = state();
      if (ended) throw ended;
      if (subject && latest.get(subject) !== body) return { ok: true };
      try {
        if (online) return await ask(name, body);
      } catch (error) {
        if (isRefusal(error, 'stale')) await sync();
        // A device that wakes sends what it had waiting before it has joined again.
        if (!isRefusal(error, 'unavailable', 'not-joined') || ++tries === MOST_TRIES) throw error;
      }
      const pause = state().online ? Math.min(MOST_RETRY_MS, tries * RETRY_MS) : RETRY_MS;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  };

  const request: Ask = (name, body) => {
    const own = { name };
    const timer = setTimeout(() => setOverdue([...overdue, own]), OVERDUE_MS);
    return persist(name, body).finally(() => {
      clearTimeout(timer);
      setOverdue(overdue.filter((other) => other !== own));
    });
  };

  /** For a request whose answer holds nothing for the caller. */
  const tell = async <Name extends keyof Requests>(name: Name, body: Requests[Name]) =>
    void (await request(name, body));

  return { request, tell };
}
