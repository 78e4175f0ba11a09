// The requests by which people who have played together meet again.
import { RuleError } from '@skiptable/engine';
import { type Invitation, REQUESTS } from '@skiptable/online/protocol';
import { followersChannel, personChannel } from '../channels.ts';
import { forgetting, invitedTo } from '../people/people.ts';
import { infoOf } from '../room/client-messages.ts';
import { hasAnswered, invite, inviterOf, turnDown } from '../room/invitations.ts';
import type { RoomState } from '../room/state.ts';
import { BACKGROUND } from '../scheduler.ts';
import { type Caller, keyOf, personOf, placeOf, withSchema } from './caller.ts';

/** A connection follows the invitations of at most this many identities. */
const MOST_FOLLOWED = 20;

const personAt = (room: RoomState | null, key: string | null) => room?.seats.find((seat) => seat.key === key)?.person;

export function peopleHandlers({ io, socket, rooms, people, scheduler, address }: Caller) {
  async function decline(id: string, person: string) {
    if (await rooms.find(id)) await rooms.change(id, (room) => turnDown(room, person));
  }

  async function personHolding({ room: id, token }: { room: string; token: string }) {
    const key = keyOf(token);
    return personAt(await rooms.findFor(id, key), key);
  }

  async function follow(name: string) {
    if (socket.connected) await socket.join(name);
  }

  return {
    invite: withSchema(REQUESTS.invite, async ({ person, metAt }) => {
      const { id, key } = placeOf(socket);
      const room = await rooms.read(id);
      if (!invite(room, key, person)) return {};
      const askers = [personAt(room, key), metAt && (await personHolding(metAt))];
      await people.change(person, (invited) => {
        const by = invited.known.find((one) => askers.includes(one));
        if (by) return invitedTo(invited, id, by);
        throw new RuleError('not-known', 'That person takes no invitations from this one');
      });
      await rooms.change(id, (latest) => invite(latest, key, person));
      io.to(personChannel(person)).emit('stirred', { room: id, invitation: true });
      return {};
    }),
    invitations: withSchema(REQUESTS.invitations, async ({ identity }) => {
      const person = personOf(identity);
      const followed = [...socket.rooms].filter((name) => name.startsWith(personChannel('')));
      if (followed.length < MOST_FOLLOWED) await follow(personChannel(person));
      const [invitations, over]: [Invitation[], string[]] = [[], []];
      for (const { room: id } of (await people.visit(person)).invitations) {
        await scheduler.awaitTurn(`glances ${address}`, BACKGROUND);
        const room = await rooms.find(id);
        const from = room && inviterOf(room, person);
        if (!room || hasAnswered(room, person)) over.push(id);
        if (!room || from === null) continue;
        await follow(followersChannel(id));
        invitations.push({ room: infoOf(id, room), from });
      }
      if (over.length > 0) {
        await people.change(person, (now) => ({
          ...now,
          invitations: now.invitations.filter(({ room }) => !over.includes(room)),
        }));
      }
      return { invitations, person };
    }),
    turnDown: withSchema(REQUESTS.turnDown, async ({ identity, room: id }) => {
      const person = personOf(identity);
      if ((await people.find(person)).invitations.some(({ room }) => room === id)) await decline(id, person);
      return {};
    }),
    forget: withSchema(REQUESTS.forget, async ({ identity, person: other }) => {
      const person = personOf(identity);
      const pending = (await people.find(person)).invitations.find(({ by }) => by === other);
      await people.change(person, (now) => forgetting(now, other));
      if (pending) await decline(pending.room, person);
      return {};
    }),
  };
}
