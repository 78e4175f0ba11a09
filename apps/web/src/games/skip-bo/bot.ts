import { skipBoBot } from '@skiptable/bots/skip-bo';
import { skipBo } from '@skiptable/engine/skip-bo';
import type { BotSetup } from '../bots/search.ts';

/** A turn takes several answers. */
export const bot: BotSetup = { game: skipBo, bot: skipBoBot, expertMs: 120, coachEffort: 1 };
