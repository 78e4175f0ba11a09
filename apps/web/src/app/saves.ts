import { type GameRecord, readRecord, replay } from '@skiptable/engine';
import { tableGame } from '../games/registry.ts';
import { formatOne, stored } from './storage.ts';

/** Each game keeps one ordinary game, one daily deal, and the last game that was finished. */
export type Shelf = 'save' | 'daily' | 'last';

export interface Save {
  readonly format: 1;
  /** Tells this match from any other, across tabs. */
  readonly id: string;
  /** The date of a daily deal. */
  readonly date?: string | undefined;
  /** The URL parameters that started it, so that reloading that address returns to it. */
  readonly link?: string | undefined;
  readonly record: GameRecord;
}

const text = (value: unknown) => (typeof value === 'string' ? value : undefined);

function readSave(game: string, data: unknown): Save {
  const { id, date, link, record: stored } = formatOne(data);
  const record = readRecord(stored);
  replay(tableGame(game).game, record);
  return { format: 1, id: String(id), date: text(date), link: text(link), record };
}

const slots = new Map<string, ReturnType<typeof stored<Save>>>();

export function slot(shelf: Shelf, game: string) {
  const key = `${shelf}/${game}`;
  const made = slots.get(key) ?? stored(key, (data) => readSave(game, data));
  slots.set(key, made);
  return made;
}
