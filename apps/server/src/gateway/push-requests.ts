// The requests that say where notices go, and when none is needed.
import { RuleError } from '@skiptable/engine';
import { REQUESTS } from '@skiptable/online/protocol';
import { notify } from '../event/decide.ts';
import { playerOf } from '../event/state.ts';
import { withDevice } from '../people/people.ts';
import { changesNothing, checkSubscription, type DeviceChange, type PushAddress } from '../push/subscriber.ts';
import { mustSit } from '../room/decide.ts';
import { type Caller, keyOf, personOf, placeOf, withSchema } from './caller.ts';
import { countHourly } from './hourly.ts';

const hasLapsed = ({ devices = [] }: PushAddress = {}, { subscriber }: DeviceChange) =>
  devices.some((one) => one.lapsed && one.subscriber.endpoint === subscriber?.endpoint);

export function pushHandlers(caller: Caller) {
  const { socket, rooms, events, people, pusher, settings } = caller;

  async function notifySeat(id: string, key: string | null, change: DeviceChange) {
    const before = key === null ? null : await rooms.findFor(id, key);
    if (!before) throw new RuleError('not-seated', 'That token has no seat there');
    const lapsed = hasLapsed(before.seats[mustSit(before, key)], change);
    await rooms.change(id, (room) => {
      const seat = mustSit(room, key);
      return changesNothing(room.seats[seat] ?? {}, change) ? null : { type: 'notify', seat, ...change };
    });
    return lapsed;
  }

  /** Each of the player's tables starts with these devices. */
  async function notifyPlayer(id: string, key: string, change: DeviceChange) {
    const before = await events.read(id);
    await events.change(id, (event) => notify(event, key, change));
    return hasLapsed(before.players[playerOf(before, key) ?? -1], change);
  }

  async function notifyPerson(id: string, change: DeviceChange) {
    const before = await people.find(id);
    // Storing somebody who is new counts as opening a room, so that nobody can fill the store with people.
    if (before.at === 0 && change.subscriber) await countHourly(caller, 'opened');
    await people.change(id, (person) => withDevice(person, change));
    return hasLapsed(before, change);
  }

  return {
    hide: withSchema(REQUESTS.hide, async ({ hidden }) => {
      placeOf(socket);
      socket.data = { ...socket.data, hidden };
      return {};
    }),
    pushKey: withSchema(REQUESTS.pushKey, async () => ({ key: await pusher.publicKey() })),
    notify: withSchema(REQUESTS.notify, async ({ subscription, words, device, of }) => {
      const subscriber = subscription && { ...subscription, words, site: socket.request.headers.origin?.slice(0, 200) };
      if (subscriber) checkSubscription(subscriber, settings.pushHosts);
      if (of && 'identity' in of) return { lapsed: await notifyPerson(personOf(of.identity), { device, subscriber }) };
      if (of && 'event' in of) return { lapsed: await notifyPlayer(of.event, keyOf(of.token), { device, subscriber }) };
      const { id, key } = of ? { id: of.room, key: keyOf(of.token) } : placeOf(socket);
      return { lapsed: await notifySeat(id, key, { device, subscriber }) };
    }),
  };
}
