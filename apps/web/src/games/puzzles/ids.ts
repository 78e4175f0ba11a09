import { findGame } from '../registry.ts';

/** Each game's ids run from `<prefix>-001` to its `count`, so that one can be checked before any puzzle is fetched. */
const SERIES: Readonly<Record<string, { readonly prefix: string; readonly count: number }>> = {
  skippity: { prefix: 'h', count: 240 },
  'skip-bo': { prefix: 'c', count: 240 },
};

export const puzzleCount = (game: string) => SERIES[game]?.count ?? 0;

export const puzzleId = (game: string, number: number) => `${SERIES[game]?.prefix}-${String(number).padStart(3, '0')}`;

/** The game that has a puzzle with this id, if this build offers it. */
export function gameOfPuzzle(id: string): string | undefined {
  const number = Number(/-(\d+)$/.exec(id)?.[1]);
  const isIn = (game: string) => number >= 1 && number <= puzzleCount(game) && puzzleId(game, number) === id;
  return Object.keys(SERIES).find((game) => findGame(game) && isIn(game));
}
