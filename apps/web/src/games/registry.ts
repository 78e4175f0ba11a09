import { isOffered } from '../branding.ts';
import type { TableGame } from '../table/table-game.ts';
import { skipBoTable } from './skip-bo/index.tsx';
import { skippityTable } from './skippity/index.tsx';

export const GAMES: readonly TableGame[] = [skippityTable, skipBoTable].filter(({ game }) => isOffered(game.id));

export const findGame = (id: string) => GAMES.find(({ game }) => game.id === id);

export function tableGame(id: string): TableGame {
  const ui = findGame(id);
  if (!ui) throw new Error(`No game is called ${id}`);
  return ui;
}
