import { skipBoInText } from './skip-bo.ts';
import { skippityInText } from './skippity.ts';
import type { TerminalGame } from './terminal-game.ts';

export const GAMES: readonly TerminalGame[] = [skippityInText, skipBoInText];

export const findGame = (id: string | undefined) => GAMES.find(({ game }) => game.id === id);

export const host = { games: GAMES.map(({ game }) => game), bots: GAMES.map(({ bot }) => bot) };
