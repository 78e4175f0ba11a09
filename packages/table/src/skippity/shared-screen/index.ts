import { handClips } from '../../shared-screen/hand.ts';
import { clip } from '../clips.ts';
import { skippityDrawing } from '../index.ts';
import { handLayout } from './hand.ts';
import { screenLayout } from './screen-layout.ts';
import { screenPicture } from './screen-tray.ts';

/** Skippity on a screen that all the players watch: equal room for every seat, and large type. */
export const skippityScreenDrawing: typeof skippityDrawing = {
  ...skippityDrawing,
  parts: { ...skippityDrawing.parts, layout: screenLayout, picture: screenPicture },
};

/** Skippity on a player's phone beside a shared screen: the board and the player's own stacks. */
export const skippityHandDrawing: typeof skippityDrawing = {
  ...skippityDrawing,
  parts: { ...skippityDrawing.parts, layout: handLayout, clip: handClips(clip) },
};
