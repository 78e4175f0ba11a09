import { byGame } from '../../app/feature.ts';
import { GAMES } from '../../games/registry.ts';

/** Each game's ids run from `<prefix>-001` to its `count`, so that one can be checked before any puzzle is fetched. */
const SERIES = byGame(
  import.meta.glob<{ prefix: string; count: number }>('./games/*/series.json', { eager: true, import: 'default' }),
);

/** The ids of this build's games that have puzzles. */
export const gamesWithPuzzles = () => GAMES.flatMap(({ game: { id } }) => (SERIES[id] ? id : []));

export const puzzleCount = (game: string) => SERIES[game]?.count ?? 0;

export const puzzleId = (game: string, number: number) => `${SERIES[game]?.prefix}-${String(number).padStart(3, '0')}`;

/** The game that has a puzzle with this id, if this build offers it. */
export function gameOfPuzzle(id: string): string | undefined {
  const number = Number(/-(\d+)$/.exec(id)?.[1]);
  return gamesWithPuzzles().find((game) => number >= 1 && number <= puzzleCount(game) && puzzleId(game, number) === id);
}
