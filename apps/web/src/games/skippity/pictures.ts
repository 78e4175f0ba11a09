import type { SkippityPosition } from '@skiptable/engine/skippity';
import { pictures as stills } from '@skiptable/table/skippity/pictures';
import type { GamePictures } from '../pictures.ts';

export const pictures: GamePictures<SkippityPosition> = { cover: stills.cover, remains: stills.captured };
