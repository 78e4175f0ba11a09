import type { Signal } from '@preact/signals';
import type { Table } from '@skiptable/machines';
import { joinRoom, newToken, openRoom, Refusal, type Room, type RoomState } from '@skiptable/online';
import { appGame } from '../../games/registry.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Services } from '../mode.ts';
import { companyOf, type Presence } from './company.tsx';
import type { OnlineTicket } from './online.ts';
import { remoteReferee } from './remote-referee.ts';
import { roomSeats } from './room-seats.ts';

async function enter(ticket: OnlineTicket, { tokens, settings }: Profile): Promise<Room> {
  const [server, name] = [new URL('.', location.href).href, tokens.ownName()];
  const { face } = settings.now.value;
  if ('choice' in ticket) {
    const { game, seats, options, target, position } = ticket.choice;
    return openRoom(server, { game, ...roomSeats(seats), options, target, position }, { name, face });
  }
  // Kept before it is used, so that a reload in the next moment finds the same seat.
  const token = tokens.tokenFor(ticket.room) ?? newToken();
  tokens.keepToken(ticket.room, token);
  try {
    return await joinRoom(server, ticket.room, { token, name, face });
  } catch (error) {
    if (error instanceof Refusal && error.code === 'no-room') tokens.markUnfinished(ticket.room, false);
    throw error;
  }
}

/** The room decides when a round or a match begins, so the table follows it from the score screen. */
function follower(room: Room, table: Table, { notices, t }: Services) {
  /** What is on the table: the room's match, as of this many setbacks. */
  let [match, setbacks] = [0, 0];
  return () => {
    const { info, update } = room.state;
    const shown = table.snapshot();
    const wentBack = room.state.setbacks !== setbacks;
    if (info.match !== match || wentBack) {
      [match, setbacks] = [info.match, room.state.setbacks];
      table.send({ type: 'quit' });
      notices.dismissPassing();
      if (wentBack) notices.addPassing(() => t('online.wentBack'));
      if (update) table.send({ type: 'join', referee: remoteReferee(appGame(info.game).game, room, update) });
    } else if (update && shown.phase === 'scoring' && update.round > (shown.update?.round ?? Infinity)) {
      table.send({ type: 'next' });
    }
  };
}

/** Enters a room, and keeps the table and `company` in step with it until the player has `left`. */
export async function visit(
  ticket: OnlineTicket,
  table: Table,
  services: Services,
  company: Signal<Presence | null>,
  left: AbortSignal,
) {
  const { notices, t, tryText, goHome, setRoom, platform } = services;
  const { tokens } = services.profile;

  function onRefusal(error: unknown) {
    if (error instanceof Refusal && error.code === 'closed') return;
    const { code, message } = error instanceof Refusal ? error : { code: '', message: String(error) };
    notices.addPassing(() => tryText(`online.refusal.${code}`) || t('notice.fault', { detail: message }));
  }

  function onFailure(error: unknown) {
    if (left.aborted) return;
    // The address stays, so that a reload tries again.
    left.removeEventListener('abort', forgetRoom);
    goHome();
    onRefusal(error);
    const message = error instanceof Error ? error.message : String(error);
    const noRoom = error instanceof Refusal && error.code === 'no-room';
    platform.tell({
      type: 'error',
      message,
      ...(noRoom ? { code: 'bad-parameter', parameter: 'room' } : { code: 'fault' }),
    });
  }

  function stay(room: Room) {
    const follow = follower(room, table, services);
    const { info, seat, update } = room.state;
    const sawItEnd = seat !== null && Boolean(update?.standing.outcome) && tokens.unfinishedRoom() !== info.id;
    function onChange(state: RoomState) {
      if (state.ended) {
        goHome();
        return onRefusal(state.ended);
      }
      tokens.markUnfinished(state.info.id, state.seat !== null && state.update?.standing.outcome === null);
      company.value = companyOf({ room, state, services, onRefusal }, sawItEnd && state.info.match === info.match);
      follow();
    }
    const stops = [table.subscribe(follow), room.subscribe(onChange)];
    left.addEventListener('abort', () => {
      for (const stop of stops) stop();
      if (!room.state.ended) void room.leave();
    });
    if (room.state.seat !== null) tokens.keepToken(room.state.info.id, room.token);
    if ('choice' in ticket && !ticket.byLink) tokens.markOpenedHere(info.id);
    setRoom(room.state.info.id);
    onChange(room.state);
  }

  const forgetRoom = () => setRoom(null);
  if (left.aborted) return forgetRoom();
  left.addEventListener('abort', forgetRoom);
  await enter(ticket, services.profile).then((room) => (left.aborted ? room.leave() : stay(room)), onFailure);
}
