import type { Drawing } from '@skiptable/table';

const FOUND = import.meta.glob<Drawing>('./*/drawing.ts', { eager: true, import: 'drawing' });

/** How a game is drawn on the table. It is no part of its `AppGame`, since the home screen does not need it. */
export function drawingOf(game: string): Drawing {
  const drawing = FOUND[`./${game}/drawing.ts`];
  if (!drawing) throw new Error(`games/${game}/drawing.ts must export a drawing`);
  return drawing;
}
