import type { GameRecord } from '@skiptable/engine';
import { byGame } from '../../app/feature.ts';
import { homeSetup } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Setup } from '../../profile/setups.ts';
import { at } from '../../ui/at.ts';
import type { Stage } from './stage.ts';

type Stages = (own: Setup['options'], begun?: Setup['options']) => readonly Stage[];

const BY_GAME = byGame(import.meta.glob<Stages>('./games/*/stages.ts', { eager: true, import: 'stages' }));

/** For a player with these options of their `own`. A stage that was `begun` with others stays as it was dealt. */
export const stagesOf = (game: string, own: Setup['options'] = {}, begun?: Setup['options']) =>
  BY_GAME[game]?.(own, begun) ?? [];

/** A stage as this player meets it, or as it is in a try that has this record. Stages count from 1. */
export const stageAt = (profile: Profile, game: string, number: number, record?: GameRecord | null) =>
  at(stagesOf(game, homeSetup(appGame(game), profile).options, record ? { ...record.options } : undefined), number - 1);
