import { signal } from '@preact/signals';
import type { FormerSeat, Glance } from '@skiptable/online';
import type { ComponentChildren } from 'preact';

/** A table in the player's list: one at which they have a seat, or with a `departure`, had one. */
export type ListedTable = Glance & Partial<Pick<FormerSeat, 'departure'>>;

/** A seat that may be waiting for this player. */
export type Call = Omit<ListedTable, 'number' | 'msLeft' | 'stamp'>;

/** A search for a quick match. */
interface Search {
  view(atHome: boolean): ComponentChildren;
  stop(): void;
}

/** What goes on online, whichever screen is up. */
export const createAfar = () => ({
  /** The room that the player is in. */
  here: signal<string | null>(null),
  /** Their seat in it. */
  call: signal<Call | null>(null),
  /** Their seats in all other rooms, by the room's id, as far as the server has told. */
  glances: signal<ReadonlyMap<string, ListedTable>>(new Map()),
  search: signal<Search | null>(null),
});

export type Afar = ReturnType<typeof createAfar>;
