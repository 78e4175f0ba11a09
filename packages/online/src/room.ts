import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { call } from './line.ts';
import { follows, isCurrent, learn, type Mark } from './news.ts';
import { NOTICES, type Notices, type Requests, type RoomInfo, type RoomUpdate } from './protocol.ts';
import { isRefusal, Refusal } from './refusal.ts';

/** All that a client knows of its room. */
export interface RoomState {
  readonly info: RoomInfo;
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** `null` in the lobby. It is a new object only when the table has changed. */
  readonly update: RoomUpdate | null;
  /** When the room stops waiting for a person, on this device's clock. */
  readonly deadline: number | null;
  /** The seats that are connected, and how many spectators. `null` until the server has said. */
  readonly presence: Notices['presence'] | null;
  /** Whether this client is connected. While it is not, requests wait. */
  readonly online: boolean;
  /** How often the server has lost its latest changes, and the room has gone back to what was stored. */
  readonly setbacks: number;
  /** Why the room is gone for good, if it is. */
  readonly ended: Refusal | null;
}

/** A seat in a room, or a spectator's place. A request that gets no answer is sent again, and counts once. */
export interface Room {
  /** Holds the seat. Keep it secret, and give it to `joinRoom` to return. */
  readonly token: string;
  readonly state: RoomState;
  /** Calls the listener after each change. Returns the way to stop. */
  subscribe(listener: (state: RoomState) => void): () => void;
  onEmote(listener: (emote: Notices['emote']) => void): () => void;
  /** In the lobby. Without a `face`, the player keeps the one that they have. */
  rename(name: string, face?: string): Promise<void>;
  /** The host changes the table, in the lobby. */
  configure(table: Requests['configure']): Promise<void>;
  /** The host frees a guest's seat, in the lobby. */
  unseat(seat: number): Promise<void>;
  /** The host has two seats change places, in the lobby. That is how partners are chosen. */
  swap(one: number, other: number): Promise<void>;
  /** The host deals. Bots take the free seats. */
  start(): Promise<void>;
  /** Resolves once the move is stored. Rejects with the engine's reason if it is illegal. */
  move(text: string): Promise<void>;
  /** Asks for the next round or, after the last, a rematch. */
  next(): Promise<void>;
  /** Takes the seat back from the bot that stood in. */
  back(): Promise<void>;
  emote(emote: Requests['emote']['emote']): Promise<void>;
  /** Gives up the seat: in the lobby to the next guest, and in play to a bot until the player returns. Then closes. */
  leave(): Promise<void>;
  close(): void;
}

/** A server can die between storing a move and telling of it, so after this much silence the client asks. */
const SILENCE_MS = 5000;
const RETRY_MS = 500;
const MOST_RETRY_MS = 3000;
/** About two minutes of them. Time spent offline uses none. */
const MOST_TRIES = 40;

function listeners<T>() {
  const all = new Set<(value: T) => void>();
  return {
    add(listener: (value: T) => void) {
      all.add(listener);
      return () => void all.delete(listener);
    },
    tell(value: T) {
      for (const listener of [...all]) listener(value);
    },
  };
}

/** Keeps a client in its room, from the server's first answer on. */
export function stayInRoom(
  socket: Socket,
  token: string,
  watch: boolean,
  first: Notices['news'] & { room: RoomInfo },
): Room {
  const [changes, emotes] = [listeners<RoomState>(), listeners<Notices['emote']>()];
  let state: RoomState = {
    info: first.room,
    seat: null,
    update: null,
    deadline: null,
    presence: null,
    online: true,
    setbacks: 0,
    ended: null,
  };
  let known: Mark = { seq: 0 };
  let leaving = false;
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
    if (state.ended || isCurrent(known, news)) return;
    const learnt = learn(state, known, news);
    known = { seq: news.seq, stamp: news.stamp };
    change(learnt);
  }

  async function ask<Name extends keyof Requests>(name: Name, body: Requests[Name]) {
    const before = known;
    const news = await call(socket, name, body);
    // An answer from behind was overtaken if news came meanwhile. If none did, the room itself has gone back.
    if (news && (known === before || news.seq > known.seq)) take(news);
  }

  function end(ended: Refusal) {
    if (state.ended) return;
    clearTimeout(silence);
    change({ online: false, ended });
    socket.close();
  }

  async function sync() {
    if (!socket.connected) return;
    try {
      await (state.online ? ask('sync', known) : ask('join', { room: state.info.id, token, watch }));
      if (!state.online && socket.connected) change({ online: true });
    } catch (error) {
      if (isRefusal(error, 'no-room')) end(error);
    }
    awaitNews();
  }

  async function request<Name extends keyof Requests>(name: Name, body: Requests[Name]): Promise<void> {
    for (let tries = 0; ; ) {
      if (state.ended) throw state.ended;
      try {
        if (state.online) return await ask(name, body);
      } catch (error) {
        if (isRefusal(error, 'stale')) await sync();
        // A device that wakes sends what it had waiting before it has joined again.
        if (!isRefusal(error, 'unavailable', 'not-joined') || ++tries === MOST_TRIES) throw error;
      }
      const pause = state.online ? Math.min(MOST_RETRY_MS, tries * RETRY_MS) : RETRY_MS;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  function hear<Name extends keyof typeof NOTICES>(
    name: Name,
    listener: (notice: v.InferOutput<(typeof NOTICES)[Name]>) => void,
  ) {
    socket.on<string>(name, (data: unknown) => {
      const { success, output } = v.safeParse(NOTICES[name], data);
      if (success) listener(output);
    });
  }

  hear('news', (news) => (follows(known, news) || isCurrent(known, news) ? take(news) : void sync()));
  hear('presence', (presence) => change({ presence }));
  hear('emote', emotes.tell);
  socket.on('connect', sync);
  socket.on('disconnect', () => state.ended || change({ online: false }));
  // Socket.IO gives up when the server itself refuses a connection, as one that is full does.
  socket.on('connect_error', () => socket.active || setTimeout(() => state.ended || socket.connect(), SILENCE_MS));
  take(first);

  const close = () => end(new Refusal('closed', 'The room was closed on this side'));
  const number = () => state.update?.number ?? 0;
  return {
    token,
    get state() {
      return state;
    },
    subscribe: changes.add,
    onEmote: emotes.add,
    rename: (name, face) => request('rename', { name, face }),
    configure: (table) => request('configure', table),
    unseat: (seat) => request('unseat', { seat }),
    swap: (one, other) => request('swap', { seats: [one, other], swaps: state.info.swaps ?? 0 }),
    start: () => request('start', {}),
    move: (move) => request('move', { number: number(), move }),
    next: () => request('next', { number: number() }),
    // The news that the seat is away comes before `leave` has closed, and a bot would answer it.
    back: async () => (leaving ? undefined : request('back', {})),
    emote: (emote) => request('emote', { emote }),
    async leave() {
      leaving = true;
      if (state.online && state.seat !== null) await call(socket, 'leave', {}).catch(() => {});
      close();
    },
    close,
  };
}
