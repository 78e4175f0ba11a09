import { isOffered } from '../platform/branding.ts';
import type { AppGame } from './app-game.ts';
import { skipBoGame } from './skip-bo/index.ts';
import { skippityGame } from './skippity/index.ts';

export const GAMES: readonly AppGame[] = [skippityGame, skipBoGame].filter(({ game }) => isOffered(game.id));

export const findGame = (id: string) => GAMES.find(({ game }) => game.id === id);

export function appGame(id: string): AppGame {
  const found = findGame(id);
  if (!found) throw new Error(`No game is called ${id}`);
  return found;
}
