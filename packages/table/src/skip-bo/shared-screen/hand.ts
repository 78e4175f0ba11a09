// What a player's phone leaves out. Its layout puts the rivals and the draw pile beyond the top edge.
import type { SkipBoEvent, SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at } from '../../art/geometry.ts';
import type { Clip, ClipContext, Scene, Spot } from '../../drawing.ts';
import { withCrownPlaces } from '../../shared-screen/hand.ts';
import { clip } from '../clips.ts';
import type { SkipBoLayout } from '../layout.ts';
import { spots } from '../spots.ts';
import type { Translator } from '../words.ts';

const isShown = ({ seats }: SkipBoLayout, seat: number) => at(seats, seat).panel.w > 0;

export const handSpots = (scene: Scene<SkipBoPosition>, layout: SkipBoLayout, translator: Translator): Spot[] =>
  spots(scene, layout, translator).filter(({ peek }) => peek === undefined || isShown(layout, peek));

/** What happens out of sight takes no time. */
export function handClip(event: SkipBoEvent, take: ClipContext<SkipBoPosition, SkipBoLayout>): Clip | null {
  switch (event.type) {
    case 'shuffle':
      return null;
    case 'draw':
    case 'pass':
      return event.seat === take.layout.near ? clip(event, take) : null;
    case 'reveal':
    case 'discard':
      return isShown(take.layout, event.seat) ? clip(event, take) : null;
    case 'over':
      return clip(event, withCrownPlaces(take));
    default:
      return clip(event, take);
  }
}
