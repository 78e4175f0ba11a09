import { byGame } from '../../app/feature.ts';
import type { GamePuzzles } from './game-puzzles.ts';

const PUZZLES = byGame(import.meta.glob<GamePuzzles>('./games/*/puzzles.{ts,tsx}', { eager: true, import: 'puzzles' }));

export function puzzlesOf(game: string): GamePuzzles {
  const found = PUZZLES[game];
  if (!found) throw new Error(`No game called ${game} has puzzles`);
  return found;
}
