// What a player's phone leaves out. Its layout puts the rivals and the draw pile beyond the top edge.
import type { SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at } from '../../art/geometry.ts';
import type { Scene, Spot } from '../../drawing.ts';
import type { SkipBoLayout } from '../layout.ts';
import { spots } from '../spots.ts';
import type { Translator } from '../words.ts';

const isShown = ({ seats }: SkipBoLayout, seat: number) => at(seats, seat).panel.w > 0;

export const handSpots = (scene: Scene<SkipBoPosition>, layout: SkipBoLayout, translator: Translator): Spot[] =>
  spots(scene, layout, translator).filter(({ peek }) => peek === undefined || isShown(layout, peek));
