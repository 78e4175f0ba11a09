import { skippityBot } from '@skiptable/bots/skippity';
import { skippity } from '@skiptable/engine/skippity';
import type { Player } from '../search.ts';

export const player: Player = { game: skippity, bot: skippityBot, expertMs: 900, coachEffort: 0.2 };
