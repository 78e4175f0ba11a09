import type { KeysAfter } from '../../../i18n/keys.ts';
import { STAGES } from '../../../profile/journey.ts';
import { at } from '../../../ui/at.ts';

/** In pixels: from one stage to the next, the ground before the first, and the sky beyond the last. */
export const STEP = 124;
const FOOT = 130;
const SKY = 300;
export const HEIGHT = SKY + (STAGES - 1) * STEP + FOOT;

/** From side to side, in hundredths of the road's lane. Beside each stage there is room for a tip. */
const SWAY = [10, 88, 18, 100, 0, 82, 20, 94];

export const LANDS: readonly KeysAfter<'journey.land'>[] = ['meadow', 'pond', 'wood', 'hills', 'peaks'];

export const landOf = (stage: number) => at(LANDS, Math.floor(((stage - 1) / STAGES) * LANDS.length));

/** The road climbs: `y` is measured from the top, where the last stage is. */
export const placeOf = (stage: number) => ({
  x: SWAY[(stage - 1) % SWAY.length] ?? 50,
  y: SKY + (STAGES - stage) * STEP,
});

/** The road from the foot of the picture to this stage. */
export function roadTo(last: number): string {
  let from = { x: 55, y: HEIGHT + 40 };
  let path = `M${from.x} ${from.y}`;
  for (let stage = 1; stage <= last; stage++) {
    const to = placeOf(stage);
    const bend = (from.y - to.y) * 0.6;
    path += `C${from.x} ${from.y - bend} ${to.x} ${to.y + bend} ${to.x} ${to.y}`;
    from = to;
  }
  return path;
}

/** The stage to offer: the one after those that are `cleared`, or else the first that lacks a star. */
export function stageToOffer(marks: readonly number[], cleared: number): number {
  if (cleared < STAGES) return cleared + 1;
  const all = Array.from({ length: STAGES }, (_, i) => marks[i] ?? 0);
  return all.findIndex((mark) => mark < 7) + 1 || STAGES;
}
