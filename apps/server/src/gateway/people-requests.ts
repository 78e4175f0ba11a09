// The requests by which people who have played together meet again.
import { RuleError } from '@skiptable/engine';
import { type Invitation, REQUESTS } from '@skiptable/online/protocol';
import { followersChannel, personChannel } from '../channels.ts';
import { forgetting, invitedTo } from '../people/people.ts';
import { infoOf } from '../room/client-messages.ts';
import { mustSit } from '../room/decide.ts';
import { invite, inviterOf, turnDown } from '../room/invitations.ts';
import { BACKGROUND } from '../scheduler.ts';
import { type Caller, personOf, placeOf, withSchema } from './caller.ts';

/** A connection follows the invitations of at most this many identities. */
const MOST_FOLLOWED = 20;

export function peopleHandlers({ io, socket, rooms, people, scheduler, address }: Caller) {
  async function decline(id: string, person: string) {
    if (await rooms.find(id)) await rooms.change(id, (room) => turnDown(room, person));
  }

  async function follow(name: string) {
    if (socket.connected) await socket.join(name);
  }

  return {
    invite: withSchema(REQUESTS.invite, async ({ person }) => {
      const { id, key } = placeOf(socket);
      const room = await rooms.read(id);
      const by = room.seats[mustSit(room, key)]?.person;
      if (!invite(room, key, person)) return {};
      await people.change(person, (invited) => {
        if (by && invited.known.includes(by)) return invitedTo(invited, id, by);
        throw new RuleError('not-known', 'That person takes no invitations from this one');
      });
      await rooms.change(id, (latest) => invite(latest, key, person));
      io.to(personChannel(person)).emit('stirred', { room: id });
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
        const hasEnded = !room || room.seats.some((roomSeat) => roomSeat.person === person);
        if (hasEnded) over.push(id);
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
      return { invitations };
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
