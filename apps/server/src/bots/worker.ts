import { parentPort } from 'node:worker_threads';
import { planTurn } from '@skiptable/bots';
import type { Level } from '@skiptable/engine';
import { findGame } from './games.ts';

export interface Question {
  readonly game: string;
  readonly view: unknown;
  readonly level: Level;
  readonly seed: string;
}

parentPort?.on('message', ({ game: id, view, level, seed }: Question) => {
  const { game } = findGame(id);
  parentPort?.postMessage(planTurn(game, view, { level, seed }).map((move) => game.formatMove(move)));
});
