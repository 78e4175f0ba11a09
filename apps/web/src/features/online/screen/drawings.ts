import type { Drawing } from '@skiptable/table';
import { byGame } from '../../../app/feature.ts';

type Part = 'screen' | 'hand';

const DRAWINGS = byGame(import.meta.glob<Record<Part, Drawing>>('../games/*/drawings.ts', { eager: true }));

/** How a game is drawn on a shared screen, or in the hand beside one. A game that has no such drawing keeps its usual one. */
export const drawingFor = (game: string, part: Part | false) => (part ? DRAWINGS[game]?.[part] : undefined);
