import { planTurn } from '@skiptable/bots';
import type { ThinkOptions } from '@skiptable/engine';
import { findGame } from '../games.ts';

export interface Question extends ThinkOptions {
  readonly game: string;
  readonly players: number;
  readonly view: unknown;
}

export default function answer({ game: id, view, level, skill, seed, timeMs }: Question): string[] {
  const { game } = findGame(id);
  return planTurn(game, view, { level, skill, seed, timeMs }).map((move) => game.formatMove(move));
}
