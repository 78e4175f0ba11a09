// What the players' phones have in common in both games.
import { inset, rect } from '../art/geometry.ts';
import type { Clip, ClipContext, Layout, Scene } from '../drawing.ts';
import { bars } from '../layout.ts';
import { NOWHERE } from './areas.ts';

/** On an upright phone: the menu and the guidance above, the buttons below, and the `rest` between them. */
export function uprightBars(scene: Scene) {
  const { w } = scene.size;
  // With no help button the guidance is wide, so even the largest text needs no taller bar than this.
  const textScale = Math.min(1.5, scene.textScale ?? 1);
  const { menu, prompt, actions, top } = bars({ ...scene, textScale, guided: false });
  return {
    menu,
    help: NOWHERE,
    prompt: { ...prompt, w: w - prompt.x - 10 },
    actions,
    rest: inset(rect(0, top, w, actions.y - 8 - top), 6, 0),
  };
}

/** A winner's crown flies to a face. Where a seat has none, it lands on the score, or else at the top edge. */
function withCrownPlaces<View, Plan extends Layout>(take: ClipContext<View, Plan>): ClipContext<View, Plan> {
  const { layout } = take;
  const topEdge = rect(layout.middle.x + layout.middle.w / 2, 0, 0, 0);
  const seats = layout.seats.map((seat) => (seat.face.w ? seat : { ...seat, face: seat.score ?? topEdge }));
  return { ...take, layout: { ...layout, seats } };
}

/** A game's clips on a phone. What happens out of sight takes its usual time, so that it keeps in step with the shared screen. */
export const handClips =
  <View, Event extends { readonly type: string }, Plan extends Layout>(
    clip: (event: Event, take: ClipContext<View, Plan>) => Clip | null,
  ) =>
  (event: Event, take: ClipContext<View, Plan>) =>
    clip(event, event.type === 'over' ? withCrownPlaces(take) : take);
