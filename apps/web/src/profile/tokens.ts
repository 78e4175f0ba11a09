import { tidyName } from '@skiptable/engine';
import * as v from 'valibot';
import { COUNT, FORMAT, type Storage } from './storage.ts';

/** How many rooms' tokens are kept, newest last. That of a table which is still listed is never dropped. */
const KEPT = 50;

/** `seen` is the number of the last move that was shown. A `closed` table is no longer listed, or asked about. */
const NOTE = v.object({ seen: v.optional(COUNT), closed: v.optional(v.boolean()) });
type Note = v.InferOutput<typeof NOTE>;

const TOKENS = v.object({
  format: FORMAT,
  name: v.fallback(v.string(), ''),
  playing: v.fallback(v.string(), ''),

  rooms: v.record(v.string(), v.string()),
  notes: v.optional(v.record(v.string(), NOTE)),
  /** By game, the token of the next quick match. All tabs look with it, so that none is paired with another. */
  seeking: v.optional(v.record(v.string(), v.string())),
  notifies: v.optional(v.boolean()),
  mutesEmotes: v.optional(v.boolean()),
});

/** The prefix keeps an id that is all digits from being sorted as a number, out of its place by age. */
const PREFIX = 'room ';

/** The player's name and seats in online rooms. */
export function createTokens(storage: Storage) {
  const slot = storage.slot('online', TOKENS);
  const load = () => slot.load() ?? v.parse(TOKENS, { format: 1, rooms: {} });
  const change = (part: Partial<ReturnType<typeof load>>) => slot.save({ ...load(), ...part });
  const noteOn = (room: string): Note => load().notes?.[PREFIX + room] ?? {};

  function note(room: string, part: Note) {
    const before = noteOn(room);
    const after = { ...before, ...part };
    if (JSON.stringify(after) !== JSON.stringify(before))
      change({ notes: { ...load().notes, [PREFIX + room]: after } });
  }

  function markUnfinished(room: string, unfinished: boolean) {
    if ((load().playing === room) !== unfinished) change({ playing: unfinished ? room : '' });
  }

  return {
    slot,
    load,
    change,
    tokenFor: (room: string): string | undefined => load().rooms[PREFIX + room],
    keepToken(room: string, token: string) {
      const { rooms, notes = {} } = load();
      const others = Object.entries(rooms).filter(([other]) => other !== PREFIX + room);
      const kept = others.filter(([other], i) => i > others.length - KEPT || !notes[other]?.closed);
      const now = Object.fromEntries([...kept, [PREFIX + room, token]]);
      change({ rooms: now, notes: Object.fromEntries(Object.entries(notes).filter(([other]) => other in now)) });
    },
    noteOn,
    note,
    /** The seats that may still be held. */
    seats() {
      const { rooms, notes } = load();
      const listed = Object.entries(rooms).filter(([key]) => !notes?.[key]?.closed);
      return listed.map(([key, token]) => ({ room: key.slice(PREFIX.length), token }));
    },
    /** The room in which this player last had a match under way, or `''`. */
    unfinishedRoom: () => load().playing,
    markUnfinished,
    /** The room has expired, or the seat is no longer this player's. */
    markGone(room: string) {
      note(room, { closed: true });
      markUnfinished(room, false);
    },

    ownName: () => tidyName(load().name),
  };
}
