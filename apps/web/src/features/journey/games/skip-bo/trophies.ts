import type { GameTrophies } from '../../trophy.ts';
import { skipBoFeats } from './feats.ts';

export const trophies: GameTrophies = {
  list: [
    { id: 'run', feat: 'run', count: 10, emblem: 'cards' },
    { id: 'avalanche', feat: 'cards', count: 20, emblem: 'bolt' },
    { id: 'twoPiles', feat: 'wholePiles', count: 2, emblem: 'broom' },
    { id: 'comeback', feat: 'cardsBehind', count: 6, emblem: 'arrow' },
    { id: 'partners', feat: 'pairWins', count: 1, emblem: 'pair' },
  ],
  feats: skipBoFeats,
};
