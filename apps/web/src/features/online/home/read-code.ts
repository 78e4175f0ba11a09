import { REQUESTS } from '@skiptable/online/protocol';
import * as v from 'valibot';
import { trimLink } from '../../../platform/trim-link.ts';
import { idIn, isScreenIn } from '../../../remote/offered.ts';
import { seatIn } from '../../../remote/server.ts';

/** A code, however it is written, or any link to a room or an event that was pasted in its place. */
export function readCode(typed: string) {
  const query = new URLSearchParams(/\?([^#\s]*\b(room|event)=[^#\s]*)/.exec(typed)?.[1]);
  const [room, event] = ['room', 'event'].map((name) => idIn(trimLink(query.get(name) ?? '')));
  const way = { seat: seatIn(typed), screen: isScreenIn(query) };
  if (room) return { room, ...way };
  if (event) return { event, ...way };
  const { success, output } = v.safeParse(REQUESTS.find, { code: typed });
  return success ? output : null;
}
