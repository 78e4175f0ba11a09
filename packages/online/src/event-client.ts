import { type Connection, connectionTo, type Server } from './connection.ts';
import { type Guest, newToken } from './enter.ts';
import type { ClubEvent, EventState } from './event.ts';
import { listeners } from './listeners.ts';
import type { EventInfo, Requests } from './protocol.ts';
import { isRefusal, Refusal } from './refusal.ts';
import { type Ask, createRequests } from './requests.ts';
import { type Answer, connected, hear } from './socket.ts';

/** A server can die between storing a change and telling of it, so this often the client asks. */
const SYNC_MS = 5000;

type Role = NonNullable<Answer['role']>;
/** The part of the state that the client keeps for itself. */
type OwnState = Pick<EventState, 'online' | 'overdue' | 'ended' | 'deadline'>;

const deadlineIn = ({ msLeft }: EventInfo) => (msLeft === null ? null : Date.now() + msLeft);

function statusIn({ standings, removed }: EventInfo, player: number | null): EventState['status'] {
  if (player === null) return null;
  return standings.find((one) => one.player === player)?.status ?? (removed.includes(player) ? 'removed' : 'left');
}

function stateOf(info: EventInfo, role: Role, own: OwnState): EventState {
  const { seq: _, msLeft: __, removed: ___, ...shown } = info;
  const status = statusIn(info, role.player);
  const table = info.tables.find(({ seats, ending }) => !ending && seats.some(({ player }) => player === role.player));
  const room = status === 'playing' ? table?.room : undefined;
  return { ...shown, ...role, ...own, finished: info.phase === 'finished', status, room };
}

function createEventClient(
  { socket, call, entered }: Connection,
  release: () => void,
  token: string,
  { event, role }: { event: EventInfo; role: Role },
): ClubEvent {
  const member = { event: event.id, token };
  const changes = listeners<EventState>();
  let own: OwnState = { online: true, overdue: null, ended: null, deadline: deadlineIn(event) };
  let state = stateOf(event, role, own);

  function change(part: Partial<OwnState>) {
    if (own.ended) return;
    own = { ...own, ...part };
    state = stateOf(event, role, own);
    changes.tell(state);
  }

  function take(news: EventInfo) {
    event = news;
    change({ deadline: deadlineIn(news) });
  }

  const ask: Ask = async (name, body) => {
    const before = event;
    const answer = await call(name, body);
    const hasOtherRole = answer.role && JSON.stringify(answer.role) !== JSON.stringify(role);
    role = answer.role ?? role;
    // An answer from behind was overtaken if news came meanwhile. If none did, the store has lost some changes.
    if (answer.event && (answer.event.seq > event.seq || event === before)) take(answer.event);
    else if (hasOtherRole) change({});
    return answer;
  };

  async function sync() {
    if (!socket.connected) return;
    try {
      await ask('followEvent', { ...member, seq: event.seq });
      if (!own.online && socket.connected) change({ online: true });
    } catch (error) {
      if (isRefusal(error, 'no-event')) end(error);
    }
  }

  const onDisconnect = () => change({ online: false });
  const syncing = setInterval(sync, SYNC_MS);
  const stops = [
    hear(socket, 'event', (news) => news.id === event.id && news.seq > event.seq && take(news)),
    entered.add(sync),
    release,
  ];
  socket.on('connect', sync).on('disconnect', onDisconnect);

  function end(ended: Refusal) {
    change({ online: false, overdue: null, ended });
    clearInterval(syncing);
    socket.off('connect', sync).off('disconnect', onDisconnect);
    for (const stop of stops) stop();
  }

  const { request, tell } = createRequests({
    ask,
    sync,
    state: () => state,
    onOverdue: (overdue) => change({ overdue }),
  });

  return {
    token,
    get state() {
      return state;
    },
    subscribe: changes.add,
    join: (name = '', face) => tell('joinEvent', { ...member, name, face }),
    leave: () => tell('leaveEvent', member),
    organise: (organiser) => tell('addOrganiser', { ...member, organiser }),
    nextRound: () => tell('nextRound', { ...member, round: event.round }),
    endRound: () => tell('endRound', { ...member, round: event.round }),
    end: () => tell('endEvent', member),
    rename: (player, name) => tell('renamePlayer', { ...member, player, name }),
    withdraw: (player) => tell('withdrawPlayer', { ...member, player }),
    remove: (player) => tell('removePlayer', { ...member, player }),
    tables: async (round) => (await request('eventTables', { event: event.id, round })).tables ?? [],
    close: () => end(new Refusal('closed', 'The event was closed on this side')),
  };
}

async function enterEvent(server: Server, token: string, ask: (connection: Connection) => Promise<Answer>) {
  const connection = connectionTo(server);
  const release = connection.use();
  // What the server sends in the moment before its answer is handled.
  const early: EventInfo[] = [];
  const stopKeeping = hear(connection.socket, 'event', (news) => early.push(news));
  try {
    await connected(connection.socket);
    const { event, role } = await ask(connection);
    if (!event || !role) throw new Error('The server answered without an event');
    const latest = early.findLast(({ id, seq }) => id === event.id && seq > event.seq) ?? event;
    return createEventClient(connection, release, token, { event: latest, role });
  } catch (error) {
    release();
    throw error;
  } finally {
    stopKeeping();
  }
}

/** Opens an event on a server, as its organiser, who has no seat unless they `join`. */
export function openEvent(
  server: Server,
  event: Omit<Requests['openEvent'], 'token'>,
  { token = newToken() }: { readonly token?: string | undefined } = {},
): Promise<ClubEvent> {
  return enterEvent(server, token, ({ call }) => call('openEvent', { ...event, token }));
}

/**
 * Joins an event as a player, or returns to it with a `token`. With `watch` it only follows the event, and so does a
 * token that has been there before and comes with no `name`.
 */
export function joinEvent(
  server: Server,
  event: string,
  { token = newToken(), name, face, watch }: Omit<Guest, 'identity'> & { readonly watch?: boolean | undefined } = {},
): Promise<ClubEvent> {
  const member = { event, token };
  return enterEvent(server, token, ({ call }) =>
    watch ? call('followEvent', member) : call('joinEvent', { ...member, name, face }),
  );
}
