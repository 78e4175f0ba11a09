import { skipBoBot } from '@skiptable/bots/skip-bo';
import { skipBo } from '@skiptable/engine/skip-bo';
import type { Player } from '../search.ts';

/** A turn takes several answers. */
export const player: Player = { game: skipBo, bot: skipBoBot, expertMs: 120, coachEffort: 1 };
