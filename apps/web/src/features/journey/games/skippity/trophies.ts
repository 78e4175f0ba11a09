import type { GameTrophies } from '../../trophy.ts';
import { skippityFeats } from './feats.ts';

export const trophies: GameTrophies = {
  list: [
    { id: 'chain', feat: 'chain', count: 6, emblem: 'chain' },
    { id: 'longChain', feat: 'chain', count: 9, emblem: 'loop' },
    { id: 'rainbow', feat: 'colours', count: 5, emblem: 'rainbow' },
    { id: 'collector', feat: 'sets', count: 9, emblem: 'stack' },
    { id: 'lateBloomer', feat: 'setsBehind', count: 2, emblem: 'sprout' },
  ],
  feats: skippityFeats,
  provenBy: (sets) => ({ sets }),
};
