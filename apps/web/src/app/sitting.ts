import { observable } from '../observable.ts';
import type { Lesson } from '../table/table-game.ts';

/** Why the match on the table is being played. */
export type Sitting =
  | { readonly kind: 'free'; readonly id: string; readonly link?: string | undefined }
  | { readonly kind: 'daily'; readonly id: string; readonly date: string }
  | { readonly kind: 'online' }
  | { readonly kind: 'lesson'; readonly lesson: Lesson };

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const sitting = observable<Sitting>({ kind: 'free', id: '' });
