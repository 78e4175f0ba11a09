import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { call } from './line.ts';
import { NOTICES, type Notices, type Requests, type RoomInfo, type RoomUpdate } from './protocol.ts';
import { Refusal } from './refusal.ts';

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
  /** Why the room is gone for good, if it is. */
  readonly ended: Refusal | null;
}

/** A seat in a room, or a spectator's place. A request is sent again until the server answers, and counts once. */
export interface Room {
  /** Holds the seat. Keep it secret, and give it to `joinRoom` to return. */
  readonly token: string;
  readonly state: RoomState;
  /** Calls the listener after each change. Returns the way to stop. */
  subscribe(listener: (state: RoomState) => void): () => void;
  onEmote(listener: (emote: Notices['emote']) => void): () => void;
  rename(name: string): Promise<void>;
  /** The host changes the table, in the lobby. */
  configure(table: Requests['configure']): Promise<void>;
  /** The host frees a guest's seat, in the lobby. */
  unseat(seat: number): Promise<void>;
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

const passing = (error: unknown) => error instanceof Refusal && error.code === 'unavailable';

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
    ended: null,
  };
  let [seq, match] = [0, 0];
  let silence: ReturnType<typeof setTimeout> | undefined;

  function change(part: Partial<RoomState>) {
    state = { ...state, ...part };
    changes.tell(state);
  }

  function take(news: Notices['news'] | undefined) {
    if (state.ended) return;
    clearTimeout(silence);
    silence = setTimeout(sync, SILENCE_MS);
    if (!news || news.seq <= seq) return;
    const { room: info = state.info, seat, update, msLeft } = news;
    const same =
      info.match === match && update?.number === state.update?.number && update?.round === state.update?.round;
    [seq, match] = [news.seq, info.match];
    change({ info, seat, deadline: msLeft === null ? null : Date.now() + msLeft, ...(update && !same && { update }) });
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
      take(
        await (state.online
          ? call(socket, 'sync', { seq })
          : call(socket, 'join', { room: state.info.id, token, watch })),
      );
      if (!state.online && socket.connected) change({ online: true });
    } catch (error) {
      if (error instanceof Refusal && error.code === 'no-room') end(error);
      else take(undefined);
    }
  }

  async function request<Name extends keyof Requests>(name: Name, body: Requests[Name]): Promise<void> {
    for (;;) {
      if (state.ended) throw state.ended;
      try {
        if (state.online) return take(await call(socket, name, body));
      } catch (error) {
        if (!passing(error)) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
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

  hear('news', (news) => (news.seq > seq + 1 ? void sync() : take(news)));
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
    rename: (name) => request('rename', { name }),
    configure: (table) => request('configure', table),
    unseat: (seat) => request('unseat', { seat }),
    start: () => request('start', {}),
    move: (move) => request('move', { number: number(), move }),
    next: () => request('next', { number: number() }),
    back: () => request('back', {}),
    emote: (emote) => request('emote', { emote }),
    async leave() {
      if (state.online && state.seat !== null) await call(socket, 'leave', {}).catch(() => {});
      close();
    },
    close,
  };
}
