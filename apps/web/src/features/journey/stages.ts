import { byGame } from '../../app/feature.ts';
import { at } from '../../ui/at.ts';
import type { Stage } from './stage.ts';

const BY_GAME = byGame(import.meta.glob<readonly Stage[]>('./games/*/stages.ts', { eager: true, import: 'stages' }));

export const stagesOf = (game: string) => BY_GAME[game] ?? [];

/** Stages count from 1. */
export const stageAt = (game: string, number: number) => at(stagesOf(game), number - 1);
