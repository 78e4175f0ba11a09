// Whom a change in a room calls to its table, and with what words. A notice tells of nothing that a watcher cannot see.
import { shownName } from '@skiptable/engine';
import { waitsFor } from '../room/client-messages.ts';
import type { Entry } from '../room/entry.ts';
import { isPlayedOut, type RoomState } from '../room/state.ts';
import type { Words } from './subscriber.ts';

const ENGLISH = {
  turn: 'Your turn',
  warning: 'Your time is running out',
  start: 'Ready to start',
  next: 'On to the next round',
  rematch: 'A rematch?',
  won: 'You won',
  lost: 'You lost',
  invited: 'Come and play',
  seated: 'Your next table is ready',
} satisfies Required<Omit<Words, 'games'>>;

const GAME_NAMES: Readonly<Record<string, string>> = { skippity: 'Skippity', 'skip-bo': 'Skip-Bo' };

export type NoticeKind = keyof typeof ENGLISH;

/** What the room waits for from a seat, if anything. */
export function awaitedOf(room: RoomState, seat: number): NoticeKind | null {
  if (!waitsFor(room, seat)) return null;
  if (!room.play) return 'start';
  if (!room.play.outcome) return 'turn';
  return isPlayedOut(room) ? 'rematch' : 'next';
}

/** What one seat is told of an entry. It follows from that entry alone, so only the server that stores it tells. */
export function noticeFor(seat: number, before: RoomState, room: RoomState, entry: Entry): NoticeKind | null {
  const result = room.results.at(-1);
  if (result && result !== before.results.at(-1)) {
    if (room.players[seat]?.key !== room.seats[seat]?.key) return null;
    return result.winners.includes(seat) ? 'won' : 'lost';
  }
  if (room.event && entry.type === 'deal') return 'seated';
  const isOwn = 'seat' in entry && entry.seat === seat;
  if (entry.type === 'warn') return isOwn ? 'warning' : null;
  const awaited = isOwn ? null : awaitedOf(room, seat);
  // Asking, withdrawing and asking again is one offer.
  if (awaited === 'rematch') return room.seats[seat]?.askedAfter === before.seats[seat]?.askedAfter ? null : awaited;
  if (awaited === 'start' && entry.type !== 'sit') return null;
  return awaited === awaitedOf(before, seat) ? null : awaited;
}

/** The message that a browser shows. `seat` is the reader's, if they have one. */
export function pushMessage(kind: NoticeKind, id: string, room: RoomState, seat: number | null, words: Words = {}) {
  const { id: game } = room.game;
  const others = room.seats.flatMap(({ name }, other) => (name && other !== seat ? shownName(name) : []));
  const body = [words.games?.[game] ?? GAME_NAMES[game], others.join(', ')].filter(Boolean).join(' · ');
  return { format: 1, kind, room: id, title: words[kind] ?? ENGLISH[kind], body };
}

export type Message = ReturnType<typeof pushMessage>;
