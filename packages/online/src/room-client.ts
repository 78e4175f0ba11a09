import type { Connection } from './connection.ts';
import { listeners } from './listeners.ts';
import { follows, isCurrent, isSamePlace, learn, type Mark } from './news.ts';
import type { Notices, Requests, RoomInfo } from './protocol.ts';
import { notifyRequest } from './push.ts';
import { isRefusal, Refusal } from './refusal.ts';
import { type Ask, createRequests } from './requests.ts';
import type { Room, RoomState } from './room.ts';
import { hear } from './socket.ts';

/** A server can die between storing a move and telling of it, so after this much silence the client asks. */
const SILENCE_MS = 5000;
/** How long a room that is being left may keep its connection from the next, as on a dead line. */
const LEAVING_MS = 1000;

/** Keeps a client in its room, from the server's first answer on. At the end it calls `vacate`. */
export function createRoomClient(
  { socket, call, wanted }: Connection,
  vacate: () => void,
  { token, identity, screen }: Pick<Requests['join'], 'token' | 'identity' | 'screen'>,
  first: Notices['news'] & { room: RoomInfo },
): Room {
  const [changes, emotes] = [listeners<RoomState>(), listeners<Notices['emote']>()];
  let state: RoomState = {
    info: first.room,
    seat: null,
    departure: null,
    reserved: null,
    update: null,
    deadline: null,
    presence: null,
    online: true,
    overdue: null,
    setbacks: 0,
    ended: null,
  };
  let known: Mark = { seq: 0 };
  let leaving = false;
  let hidden: true | undefined;
  /** A `rename` that is on its way. One that takes its place must carry its face. */
  let renaming: Requests['rename'] | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;

  function change(part: Partial<RoomState>) {
    state = { ...state, ...part };
    changes.tell(state);
  }

  function awaitNews() {
    clearTimeout(silence);
    if (!state.ended) silence = setTimeout(sync, SILENCE_MS);
  }

  function take(news: Notices['news']) {
    awaitNews();
    if (state.ended || (isCurrent(known, news) && isSamePlace(state, news))) return;
    const learnt = learn(state, known, news);
    known = { seq: news.seq, stamp: news.stamp };
    change(learnt);
  }

  const ask: Ask = async (name, body) => {
    const before = known;
    const answer = await call(name, body);
    const { news } = answer;
    // An answer from behind was overtaken if news came meanwhile. If none did, the room itself has gone back.
    if (news && (known === before || news.seq > known.seq || isCurrent(known, news))) take(news);
    return answer;
  };

  function end(ended: Refusal) {
    if (state.ended) return;
    clearTimeout(silence);
    change({ online: false, overdue: null, ended });
    for (const stop of stops) stop();
    socket.off('connect', sync).off('disconnect', onDisconnect);
    vacate();
  }

  const isSpectator = () => state.seat === null && state.reserved === null;

  /** With the name and face, in case the host has freed the seat meanwhile and it is taken anew. */
  function rejoin() {
    const { info, seat } = state;
    const { name, face } = (seat !== null && info.seats[seat]) || {};
    return ask('join', { room: info.id, token, name, face, identity, screen, hidden, watch: isSpectator() });
  }

  async function sync(from = known) {
    if (!socket.connected || state.ended) return;
    try {
      await (state.online ? ask('sync', from) : rejoin());
      if (!state.online && !state.ended && socket.connected) change({ online: true });
    } catch (error) {
      if (isRefusal(error, 'no-room')) end(error);
    }
    awaitNews();
  }

  function onNews(news: Notices['news']) {
    // From another seat the whole table looks different, and a spectator is told things on another channel.
    const hasMoved = news.seat !== state.seat && (state.update !== null || news.seat === null);
    if (hasMoved) void sync({ seq: 0 });
    else if (follows(known, news) || isCurrent(known, news)) take(news);
    else void sync();
  }

  const { request, tell } = createRequests({
    ask,
    sync,
    state: () => state,
    onOverdue: (overdue) => change({ overdue }),
  });

  const onDisconnect = () => change({ online: false });
  const stops = [
    hear(socket, 'news', onNews),
    hear(socket, 'presence', (presence) => change({ presence })),
    hear(socket, 'emote', emotes.tell),
  ];
  socket.on('connect', sync).on('disconnect', onDisconnect);
  take(first);

  const close = () => end(new Refusal('closed', 'The room was closed on this side'));
  const number = () => state.update?.number ?? 0;

  /** The news of a move comes before its answer, and a program may close the room at the news of its last. */
  async function move(text: string) {
    const before = number();
    try {
      await tell('move', { number: before, move: text });
    } catch (error) {
      const last = number() === before + 1 ? state.update?.last : null;
      const isMade = last?.seat === state.seat && last.moves.at(-1) === text;
      if (!isMade || !isRefusal(error, 'closed')) throw error;
    }
  }

  return {
    token,
    get state() {
      return state;
    },
    subscribe: changes.add,
    onEmote: emotes.add,
    async rename(name, face) {
      const own = { name, face: face ?? renaming?.face };
      renaming = own;
      await request('rename', own).finally(() => {
        if (renaming === own) renaming = undefined;
      });
    },
    configure: (table) => tell('configure', table),
    unseat: (seat) => tell('unseat', { seat }),
    swap: (one, other) => tell('swap', { seats: [one, other], swaps: state.info.swaps ?? 0 }),
    start: () => tell('start', {}),
    move,
    next: (options) => tell('next', { number: number(), without: options?.without }),
    decline: () =>
      tell('decline', { number: number(), withdraw: state.seat !== null && state.info.seats[state.seat]?.ready }),
    // The news that the seat is away comes before `leave` has closed, and a bot would answer it.
    back: async () => (leaving ? undefined : tell('back', {})),
    emote: (emote) => tell('emote', { emote }),
    sit: (name, face) => tell('sit', { token, name, face, identity }),
    reopen: async () => (await request('reopen', {})).room ?? '',
    resign: () => tell('resign', {}),
    invite: (person, metAt) => tell('invite', { person, metAt }),
    notify: async (subscription, options) => tell('notify', notifyRequest(subscription, options)),
    async setHidden(now) {
      if (now === Boolean(hidden)) return;
      hidden = now || undefined;
      await tell('hide', { hidden: now });
    },
    recall: async (match) => (await request('recall', { match })).record,
    missed: async (after) => (await request('missed', { after })).updates ?? [],
    sync: () => tell('sync', known),
    async leave() {
      leaving = true;
      const stopWatching = wanted.add(() => setTimeout(close, LEAVING_MS));
      if (state.online && !isSpectator()) await call('leave', {}).catch(() => {});
      stopWatching();
      close();
    },
    close,
  };
}
