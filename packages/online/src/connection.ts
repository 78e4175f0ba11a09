import type { Socket } from 'socket.io-client';
import { listeners } from './listeners.ts';
import type { Requests } from './protocol.ts';
import { isRefusal } from './refusal.ts';
import { type Answer, connected, connectionRefusal, createSocket, redialWhenRefused, send } from './socket.ts';

/** One socket to a server, for any number of followed seats and one room or search at a time. */
export interface Connection {
  /** Tells the listener how each attempt to connect and each request has gone. Returns the way to stop. */
  onReachable(listener: (reachable: boolean) => void): () => void;
  /** @internal */
  readonly socket: Socket;
  /** @internal Sends one request. */
  call<Name extends keyof Requests>(name: Name, request: Requests[Name]): Promise<Answer>;
  /** @internal Keeps the socket open until the returned function is called. */
  use(): () => void;
  /** @internal The same, for a room or a search. It waits until the one before has been closed. */
  occupy(): Promise<() => void>;
  /** @internal The server forgets which seats a socket follows when it enters a room. */
  readonly entered: ReturnType<typeof listeners<void>>;
  /** @internal Something has begun to wait in `occupy`. */
  readonly wanted: ReturnType<typeof listeners<void>>;
}

/** A server's address, for a socket of the call's own, or a connection to share. */
export type Server = string | Connection;

/** A connection to the server at an address. It is open only while something uses it. */
export function connect(address: string): Connection {
  const socket = createSocket(address);
  const [changes, wanted] = [listeners<boolean>(), listeners<void>()];
  let users = 0;
  let vacated = Promise.resolve();

  const stopTrying = redialWhenRefused(socket, () => users > 0);
  socket.on('connect', () => changes.tell(true));
  // A server that refuses for good has been reached.
  socket.on('connect_error', (error) =>
    changes.tell(!isRefusal(connectionRefusal(error), 'unavailable', 'too-many-connections')),
  );

  function use() {
    let isUsed = true;
    if (users++ === 0) socket.connect();
    return () => {
      if (isUsed && --users === 0) {
        stopTrying();
        socket.close();
      }
      isUsed = false;
    };
  }

  async function occupy() {
    wanted.tell();
    const before = vacated;
    let vacate = () => {};
    vacated = new Promise((resolve) => {
      vacate = resolve;
    });
    await before;
    const release = use();
    return () => {
      release();
      // Hanging up is how the server learns that a room or a search has been left.
      if (users > 0) socket.close().connect();
      vacate();
    };
  }

  const call: Connection['call'] = async (name, request) => {
    try {
      const answer = await send(socket, name, request);
      changes.tell(true);
      return answer;
    } catch (error) {
      // If the socket has gone, the next attempt to connect decides.
      if (socket.connected) changes.tell(!isRefusal(error, 'unavailable'));
      throw error;
    }
  };

  return { onReachable: changes.add, socket, call, use, occupy, wanted, entered: listeners() };
}

export const connectionTo = (server: Server) => (typeof server === 'string' ? connect(server) : server);

/** Sends one request that needs no room. It rejects if the server cannot be reached. */
export async function askOnce<Name extends keyof Requests>(server: Server, name: Name, request: Requests[Name]) {
  const { socket, call, use } = connectionTo(server);
  const release = use();
  try {
    await connected(socket);
    return await call(name, request);
  } finally {
    release();
  }
}
