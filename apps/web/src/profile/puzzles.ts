import { type DayState, streakAt } from './calendar.ts';
import type { Fields } from './kinds.ts';
import { ofGame } from './results.ts';
import type { Storage } from './store/storage.ts';

/** A puzzle's mark only ever rises. It is `CLEAN` if the first try solved it, with no help. */
export const [TRIED, SOLVED, CLEAN] = [1, 2, 3];

export type PuzzleDay = Fields<'day'> & { readonly date: string };

/** How a player has done at one game's puzzles. */
export function createPuzzles(storage: Storage, player: string, game: string) {
  const find = (id: string) => storage.of(player, 'puzzle').get(`${game}/${id}`);

  /** There is one from the moment that the day's puzzle is opened. */
  function day(date: string): PuzzleDay | undefined {
    const found = storage.of(player, 'day').get(`${game}/${date}`);
    return found && { misses: found.misses, hints: found.hints, end: found.end, date };
  }

  function stateOn(date: string): DayState {
    const found = day(date);
    return found && (found.end === 'solved' ? 'done' : found.end ? 'failed' : 'begun');
  }

  return {
    find,
    day,
    markOf: (id: string) => find(id)?.mark ?? 0,
    solvedCount: () => ofGame(storage.of(player, 'puzzle'), game).filter(({ mark }) => mark >= SOLVED).length,
    /** Days in a row whose puzzle was solved, as of this date. */
    streak: (date: string) => streakAt(date, stateOn),
    put: (id: string, fields: Fields<'puzzle'>) => storage.put(player, 'puzzle', `${game}/${id}`, fields),
    putDay: ({ date, ...fields }: PuzzleDay) => storage.put(player, 'day', `${game}/${date}`, fields),
  };
}

export type Puzzles = ReturnType<typeof createPuzzles>;
