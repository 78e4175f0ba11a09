import { type Signal, signal } from '@preact/signals';
import type { Table } from '@skiptable/machines';
import type { Room, RoomState, RoomUpdate } from '@skiptable/online';
import type { Services } from '../mode.ts';
import type { Call } from './afar.ts';
import { companyOf, type Presence } from './company.tsx';
import { enter } from './enter.ts';
import { follower } from './follower.ts';
import type { OnlineTicket } from './online.ts';
import { isRefusal, tellRefusal } from './refusals.ts';
import { remember } from './remember.ts';
import { resultOf } from './results.ts';
import { seatInAddress } from './server.ts';

/** A name that has had no new letter for this long is taken to be whole. */
const TYPING_MS = 4000;

/** What a slow game has done since the player saw it, and the deal of a quick match. */
async function missedIn(room: Room, seen: number | undefined): Promise<readonly RoomUpdate[]> {
  const { info, seat, update } = room.state;
  const isDue = info.slow ? seen !== update?.number : info.strangers && seen === undefined;
  return update && seat !== null && isDue ? room.missed(seen).catch(() => []) : [];
}

function callOf({ info, seat, update }: RoomState): Call | null {
  if (seat === null) return null;
  const turn = update && !update.outcome ? update.turn : null;
  return { room: info, seat, turn, waits: turn === seat && !info.seats[seat]?.away && !resultOf(info) };
}

/** Enters a room, and keeps the table and `company` in step with it until the player has `left`. */
export async function visit(
  ticket: OnlineTicket,
  table: Table,
  services: Services,
  company: Signal<Presence | null>,
  left: AbortSignal,
) {
  const { notices, t, goHome, setRoom, platform, afar, profile, inSight } = services;
  const { tokens } = profile;
  const unreachable = { text: () => t('online.tryingAgain') };
  const onRefusal = (error: unknown) => tellRefusal(error, services);

  function tellPage(error: unknown) {
    const message = error instanceof Error ? error.message : String(error);
    const noRoom = isRefusal(error, 'no-room');
    platform.tell({
      type: 'error',
      message,
      ...(noRoom ? { code: 'bad-parameter', parameter: 'room' } : { code: 'fault' }),
    });
  }

  let hasWaited = false;
  function onWait(error: unknown) {
    if (hasWaited) return;
    hasWaited = true;
    notices.add(unreachable);
    tellPage(error);
  }

  function onEnd(id: string | null, error: unknown) {
    if (id && isRefusal(error, 'no-room')) tokens.markGone(id);
    goHome();
    onRefusal(error);
  }

  function stay(room: Room, missed: readonly RoomUpdate[]) {
    const follow = follower(room, table, services, missed);
    const { info, seat, update } = room.state;
    const { seen } = tokens.noteOn(info.id);
    const sawLastMove = seen === undefined ? tokens.unfinishedRoom() !== info.id : seen === update?.number;
    const sawItEnd = seat !== null && Boolean(update?.standing.outcome) && sawLastMove;
    const catchingUp = signal(info.slow === true && missed.length > 1);
    let typing: ReturnType<typeof setTimeout> | undefined;
    let isLeaving = false;

    function onTable() {
      const { match, phase } = table.snapshot();
      if (match && phase !== 'dealing' && phase !== 'animating') catchingUp.value = false;
      if (match || !typing) follow();
    }

    function onTyping(goesOn: boolean) {
      clearTimeout(typing);
      typing = goesOn ? setTimeout(onTyping, TYPING_MS, false) : undefined;
      if (!left.aborted) onTable();
    }

    function onLeave() {
      isLeaving = true;
      goHome();
    }

    function onChange(state: RoomState) {
      if (state.ended) return onEnd(info.id, state.ended);
      remember(room, profile, inSight.peek());
      afar.call.value = callOf(state);
      const props = { room, state, services, catchingUp, onRefusal, onTyping, onLeave };
      company.value = companyOf(props, sawItEnd && state.info.match === info.match);
      onTable();
    }

    if (seat !== null && !tokens.tokenFor(info.id)) tokens.keepToken(info.id, room.token);
    if (!ticket.byLink) tokens.change({ opened: info.id });
    afar.here.value = info.id;
    setRoom(info.id);
    const stops = [
      table.subscribe(onTable),
      room.subscribe(onChange),
      inSight.subscribe((on) => remember(room, profile, on)),
    ];
    left.addEventListener('abort', () => {
      for (const stop of stops) stop();
      // Back, or a swipe, is no word to the others: the seat stays, and its clock runs.
      if (isLeaving || room.state.update?.standing.outcome) void room.leave();
      else room.close();
    });
    // A link to a seat in the room that is already up loads no page.
    function again() {
      if (seatInAddress()) services.go({ mode: 'online', room: info.id, byLink: ticket.byLink });
    }
    addEventListener('hashchange', again, { signal: left });
    onChange(room.state);
  }

  const forgetRoom = () => setRoom(null);
  if (left.aborted) return forgetRoom();
  const asked = 'room' in ticket ? ticket.room : null;
  afar.here.value = asked;
  left.addEventListener('abort', forgetRoom);
  left.addEventListener('abort', () => {
    notices.dismiss(unreachable);
    [afar.here.value, afar.call.value] = [null, null];
  });
  try {
    const room = await enter(ticket, services, left, onWait);
    notices.dismiss(unreachable);
    const missed = await missedIn(room, tokens.noteOn(room.state.info.id).seen);
    if (!left.aborted) return stay(room, missed);
    // Nobody has been sent the link to a room that was left as it opened.
    if (asked) room.close();
    else void room.leave();
  } catch (error) {
    if (left.aborted) return;
    // The address stays, so that a reload tries again.
    left.removeEventListener('abort', forgetRoom);
    onEnd(asked, error);
    tellPage(error);
  }
}
