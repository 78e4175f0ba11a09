import { skipBoPuzzles } from '../skip-bo/puzzles.tsx';
import { skippityPuzzles } from '../skippity/puzzles.ts';
import type { GamePuzzles } from './game-puzzles.ts';

/** By the games' ids. They are apart from the registry of games, since a first move needs none of this. */
const PUZZLES: Readonly<Record<string, GamePuzzles>> = { skippity: skippityPuzzles, 'skip-bo': skipBoPuzzles };

export function puzzlesOf(game: string): GamePuzzles {
  const found = PUZZLES[game];
  if (!found) throw new Error(`No game called ${game} has puzzles`);
  return found;
}
