import { computed } from '@preact/signals';
import type { Fields } from './kinds.ts';
import { entry } from './store/entries.ts';
import type { Storage } from './store/storage.ts';

export type Result = Fields<'result'> & { readonly id: string };
export type Replay = Fields<'replay'> & { readonly id: string };

/** Those of a kind whose ids start with a game's, and that pass any test, each with the rest of its id. */
export const ofGame = <T>(all: ReadonlyMap<string, T>, game: string, test = (_: T): unknown => true) =>
  [...all].flatMap(([key, value]) =>
    key.startsWith(`${game}/`) && test(value) ? { ...value, id: key.slice(game.length + 1) } : [],
  );

const byTime = (a: Result | Replay, b: Result | Replay) => a.at - b.at || (a.id < b.id ? -1 : 1);

/** A player's finished matches of one game. */
export function createResults(storage: Storage, player: string, game: string) {
  const all = computed((): readonly Result[] => ofGame(storage.of(player, 'result'), game).sort(byTime));
  const find = (id: string) => storage.of(player, 'result').get(`${game}/${id}`);
  return {
    /** In the order in which they happened. */
    all: () => all.value,
    find,
    add: (more: readonly Result[]) =>
      storage.merge(more.map(({ id, ...fields }) => entry(player, 'result', `${game}/${id}`, fields))),
    /** Newest first. */
    replays: (): Replay[] => ofGame(storage.of(player, 'replay'), game).sort(byTime).reverse(),
    addReplay: ({ id, ...fields }: Replay) => storage.put(player, 'replay', `${game}/${id}`, fields),
    /** Whether another version of a replay's match was finished first, and counted in its place. */
    isSecond({ result, at }: Replay) {
      const counted = result === undefined ? undefined : find(result);
      return counted !== undefined && counted.at !== at;
    },
  };
}

export type Results = ReturnType<typeof createResults>;
