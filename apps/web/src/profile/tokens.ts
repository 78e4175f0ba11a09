import { tidyName } from '@skiptable/engine';
import * as v from 'valibot';
import { FORMAT, type Storage } from './storage.ts';

/** How many rooms' tokens are kept, newest last. */
const KEPT = 50;

const TOKENS = v.object({
  format: FORMAT,
  name: v.fallback(v.string(), ''),
  playing: v.fallback(v.string(), ''),
  /** The last room that was opened from the home screen. */
  opened: v.optional(v.string()),
  rooms: v.record(v.string(), v.string()),
});

/** The player's name and seats in online rooms. */
export function createTokens(storage: Storage) {
  const slot = storage.slot('online', TOKENS);
  const load = () => slot.load() ?? v.parse(TOKENS, { format: 1, rooms: {} });
  // The prefix keeps an id that is all digits from being sorted as a number, out of its place by age.
  const keyOf = (room: string) => `room ${room}`;

  return {
    slot,
    tokenFor: (room: string): string | undefined => load().rooms[keyOf(room)],
    keepToken(room: string, token: string) {
      const all = load();
      const others = Object.entries(all.rooms).filter(([other]) => other !== keyOf(room));
      slot.save({ ...all, rooms: Object.fromEntries([...others.slice(1 - KEPT), [keyOf(room), token]]) });
    },
    /** The room in which this player last had a match under way, or `''`. */
    unfinishedRoom: () => load().playing,
    markUnfinished(room: string, unfinished: boolean) {
      if ((load().playing === room) !== unfinished) slot.save({ ...load(), playing: unfinished ? room : '' });
    },
    wasOpenedHere: (room: string) => load().opened === room,
    markOpenedHere: (room: string) => slot.save({ ...load(), opened: room }),
    ownName: () => tidyName(load().name),
    keepName: (name: string) => slot.save({ ...load(), name }),
  };
}
