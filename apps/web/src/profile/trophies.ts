import * as v from 'valibot';
import { COUNT, FORMAT } from './storage.ts';

/** `best` is the most of each feat in any one match, so a match that is judged twice changes nothing. `won` are those announced. */
export const TROPHIES = v.object({ format: FORMAT, best: v.record(v.string(), COUNT), won: v.array(v.string()) });

export type Trophies = v.InferOutput<typeof TROPHIES>;
