import { followSeats, type Glance, joinRoom, newToken, openRoom, type Room } from '@skiptable/online';
import { wait } from '../../kit/wait.ts';
import type { Services } from '../mode.ts';
import type { OnlineTicket } from './online.ts';
import { isPassing, RETRY_MS } from './refusals.ts';
import { roomSeats } from './room-seats.ts';
import { seatInAddress, serverAddress } from './server.ts';

/** Waits for as long as the server cannot be reached. */
const glanceAt = (room: string, tokens: readonly string[]) =>
  new Promise<readonly (Glance | null)[]>((resolve) => {
    const seats = tokens.map((token) => ({ room, token }));
    const stop = followSeats(serverAddress(), seats, (glances) => {
      stop();
      resolve(glances);
    });
  });

function ownToken(room: string, { profile: { tokens } }: Services): string {
  const known = tokens.tokenFor(room);
  if (known) return known;
  // Kept before it is used, so that a reload in the next moment finds the same seat.
  const token = newToken();
  tokens.keepToken(room, token);
  tokens.note(room, { closed: true });
  return token;
}

/** The token of a link that brings a seat from another device. It never takes the place of a seat that is held here. */
async function movedToken(room: string, token: string, services: Services): Promise<string> {
  const { notices, t, profile } = services;
  const own = ownToken(room, services);
  const [held, moved] = await glanceAt(room, [own, token]);
  // Out of the address, so that nobody passes it on by mistake.
  history.replaceState(history.state, '', location.pathname + location.search);
  if (!moved) notices.add({ text: () => t('move.gone') });
  else if (held && own !== token) notices.add({ text: () => t('move.second') });
  else profile.tokens.keepToken(room, token);
  return moved ? token : own;
}

/** Opens or joins the ticket's room. While the server cannot be reached it tries again, and tells `onWait` why. */
export async function enter(
  ticket: OnlineTicket,
  services: Services,
  left: AbortSignal,
  onWait: (error: unknown) => void,
): Promise<Room> {
  const { tokens, settings } = services.profile;
  const guest = { name: tokens.ownName(), face: settings.now.value.face, token: newToken() };

  async function attempt() {
    if ('choice' in ticket) {
      const { game, seats, options, target, position } = ticket.choice;
      return openRoom(serverAddress(), { game, ...roomSeats(seats), options, target, position }, guest);
    }
    const moved = seatInAddress();
    const token = moved ? await movedToken(ticket.room, moved, services) : ownToken(ticket.room, services);
    return joinRoom(serverAddress(), ticket.room, { ...guest, token });
  }

  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error) || left.aborted) throw error;
      onWait(error);
      await wait(RETRY_MS, left);
      if (left.aborted) throw error;
    }
  }
}
