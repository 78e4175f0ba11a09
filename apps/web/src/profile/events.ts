import type { Fields } from './kinds.ts';
import type { Profile } from './profile.ts';
import { textOf, timeAfter } from './store/joins.ts';

type Note = Omit<Fields<'event'>, 'at'>;

/** A player's token outranks an organiser's, and that a watcher's. */
const rank = ({ plays, organises }: Note) => (plays ? 2 : 0) + (organises ? 1 : 0);

/** All of the active player's tokens, each with what is known of it, the best last. */
export function eventTokens({ storage, players }: Profile) {
  const all = [...storage.of(players.activeId.value, 'event')].map(
    ([id, { at, title, plays, organises, finished }]) => {
      const [event = '', token = ''] = id.split('/');
      return { event, token, at, note: { title, plays, organises, finished } };
    },
  );
  return all.sort((a, b) => rank(a.note) - rank(b.note) || a.at - b.at || (a.token < b.token ? -1 : 1));
}

/** The token to use in each event, by the event's id. */
export const eventsOf = (profile: Profile) => new Map(eventTokens(profile).map((one) => [one.event, one]));

/** Those that the player plays in or runs, the latest first. */
export const ownEvents = (profile: Profile) =>
  [...eventsOf(profile).values()].filter(({ note }) => rank(note) > 0).sort((a, b) => b.at - a.at);

export function keepEvent(profile: Profile, event: string, token: string, change: Note = {}) {
  const known = eventsOf(profile).get(event);
  const before = known?.token === token ? known.note : undefined;
  const note = { ...before, ...change };
  if (before && textOf(note) === textOf(before)) return;
  profile.storage.put(profile.players.activeId.value, 'event', `${event}/${token}`, {
    ...note,
    at: timeAfter(known?.at),
  });
}
