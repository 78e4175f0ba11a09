// What a player can do about the people whom they have played, from outside any room.
import { askOnce, connectionTo, type Server } from './connection.ts';
import { keepAsking } from './keep-asking.ts';
import type { Invitation } from './protocol.ts';

/**
 * Gives the listener the invitations that wait for an identity, with the `person` that others know it as, and again at
 * each change. Returns the way to stop.
 */
export function followInvitations(
  server: Server,
  identity: string,
  listener: (invitations: readonly Invitation[], person: string) => void,
): () => void {
  const connection = connectionTo(server);
  let waiting: readonly Invitation[] = [];

  async function ask(stirred: ReadonlySet<string> | null) {
    // The connection also hears of the rooms in which it follows a seat.
    if (stirred && !waiting.some(({ room }) => stirred.has(room.id))) return null;
    const { invitations = [], person = '' } = await connection.call('invitations', { identity });
    waiting = invitations;
    return person;
  }

  return keepAsking(connection, ask, (person) => person && listener(waiting, person));
}

/** Says no to the invitation to a room. Those in it are told. */
export async function turnDownInvitation(server: Server, identity: string, room: string): Promise<void> {
  await askOnce(server, 'turnDown', { identity, room });
}

/** From now on this person cannot invite the identity, unless the two play together again. */
export async function forgetPerson(server: Server, identity: string, person: string): Promise<void> {
  await askOnce(server, 'forget', { identity, person });
}
