import { pictures as stills } from '@skiptable/table/skip-bo/pictures';
import type { GamePictures } from '../pictures.ts';

export const pictures: GamePictures = {
  cover: stills.cover,
  cardBack: stills.back,
  answer: (rules) => stills.opening(rules === 'open'),
};
