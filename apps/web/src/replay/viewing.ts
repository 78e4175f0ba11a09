import type { GameRecord } from '@skiptable/engine';
import { observable } from '../observable.ts';

/** A finished game that is being looked at again. A review is of one seat's turns. */
export type Viewing =
  | { readonly mode: 'replay'; readonly record: GameRecord }
  | { readonly mode: 'review'; readonly record: GameRecord; readonly seat: number };

export const viewing = observable<Viewing | null>(null);
