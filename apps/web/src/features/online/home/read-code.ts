import { REQUESTS } from '@skiptable/online/protocol';
import * as v from 'valibot';
import { trimLink } from '../../../platform/trim-link.ts';
import { isScreenIn, roomIn } from '../room-link.ts';
import { seatIn } from '../server.ts';

/** A room's code, however it is written, or any link to a room that was pasted in its place. */
export function readCode(typed: string) {
  const query = new URLSearchParams(/\?([^#\s]*\broom=[^#\s]*)/.exec(typed)?.[1]);
  const room = roomIn(trimLink(query.get('room') ?? ''));
  if (room) return { room, seat: seatIn(typed), screen: isScreenIn(query) };
  const { success, output } = v.safeParse(REQUESTS.find, { code: typed });
  return success ? output : null;
}
