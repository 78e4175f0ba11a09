import { handClips } from '../../shared-screen/hand.ts';
import { clip } from '../clips.ts';
import { skipBoDrawing } from '../index.ts';
import { handSpots } from './hand.ts';
import { handLayout } from './hand-layout.ts';
import { screenLayout } from './screen-layout.ts';
import { screenPicture } from './screen-picture.ts';

/** Skip-Bo on a screen that all the players watch: equal room for every seat, large type, and no hand. */
export const skipBoScreenDrawing: typeof skipBoDrawing = {
  ...skipBoDrawing,
  parts: { ...skipBoDrawing.parts, layout: screenLayout, picture: screenPicture },
};

/** Skip-Bo on a player's phone beside a shared screen: only the cards that the player can touch. */
export const skipBoHandDrawing: typeof skipBoDrawing = {
  ...skipBoDrawing,
  parts: { ...skipBoDrawing.parts, layout: handLayout, spots: handSpots, clip: handClips(clip) },
};
