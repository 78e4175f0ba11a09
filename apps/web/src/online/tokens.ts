import { tidyName } from '@skiptable/engine';
import { fields, formatOne, stored } from '../app/storage.ts';

/** How many rooms' tokens are kept, newest last. */
const KEPT = 50;

function readTokens(data: unknown) {
  const { name, rooms, playing } = formatOne(data);
  const entries = Object.entries(fields(rooms)).map(([room, token]) => [room, String(token)] as const);
  const text = (value: unknown) => (typeof value === 'string' ? value : '');
  return { format: 1, name: text(name), playing: text(playing), rooms: Object.fromEntries(entries) };
}

const slot = stored('online', readTokens);
const load = () => slot.load() ?? readTokens({ format: 1, rooms: {} });

export const tokenFor = (room: string): string | undefined => load().rooms[`room ${room}`];

export function keepToken(room: string, token: string) {
  const all = load();
  // The prefix keeps an id that is all digits from being sorted as a number, out of its place by age.
  const key = `room ${room}`;
  const others = Object.entries(all.rooms).filter(([other]) => other !== key);
  slot.save({ ...all, rooms: Object.fromEntries([...others.slice(1 - KEPT), [key, token]]) });
}

/** The room in which this player last had a match under way, or `''`. */
export const unfinishedRoom = () => load().playing;

export function markUnfinished(room: string, unfinished: boolean) {
  if ((unfinishedRoom() === room) !== unfinished) slot.save({ ...load(), playing: unfinished ? room : '' });
}

export const ownName = () => tidyName(load().name);
export const keepName = (name: string) => slot.save({ ...load(), name });
