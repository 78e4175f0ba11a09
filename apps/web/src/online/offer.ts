import type { Choice } from '@skiptable/machines';
import type { ComponentChildren } from 'preact';
import { observable } from '../observable.ts';

/** Set by a portal's build, which leaves online play out altogether. */
declare const WITHOUT_ONLINE: boolean | undefined;

/** What the rest of the app needs from a room. All the code behind it is fetched only when there is one. */
export interface Online {
  /** Connecting, or the lobby. */
  lobby(): ComponentChildren;
  /** Emotes and the turn clock, on the table. */
  overlay(): ComponentChildren;
  /** What the player must know whatever is on the screen: a lost connection, or that others are waiting. */
  banner(): ComponentChildren;
  /** The dialog in which an emote is chosen. */
  emotes(onClose: () => void): ComponentChildren;
  /** The room's part of the pause menu. */
  menu(): ComponentChildren;
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** What to say of a person who is not connected, or for whom a bot stands in. */
  note(seat: number): string | null;
  /** Whether a bot stands in for this player. */
  readonly away: boolean;
  back(): void;
  /** Whether this player has asked for the next round or a rematch, and waits for the others. */
  readonly waiting: boolean;
  next(): void;
  leave(): void;
}

export const online = observable<Online | null>(null);

const load = typeof WITHOUT_ONLINE === 'undefined' ? () => import('./visit.tsx') : null;

/** Only the game's own server marks the page so. */
export const onlineOffered = () => load !== null && document.querySelector('meta[name=skip-table-online]') !== null;

export const hostRoom = async (choice: Choice) => (await load?.())?.host(choice);
export const visitRoom = async (id: string) => (await load?.())?.visit(id);
