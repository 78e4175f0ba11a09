import type { SkippityPosition } from '@skiptable/engine/skippity';
import { at, centre, clamp, inset, type Rect } from '../../art/geometry.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Marks, Scene } from '../../drawing.ts';
import { faceAndLabel, faceOverLabel } from '../../layout.ts';
import { cutTop } from '../../shared-screen/areas.ts';
import { countSize, enlarged } from '../../shared-screen/screen.ts';
import type { SkippityLayout, Tray } from '../layout.ts';
import { picture } from '../picture.ts';

/** A tall panel has the face, the name and the sets under each other, which leaves a long name the whole width. */
function headIn(inner: Rect, isTall: boolean) {
  if (!isTall) {
    const line = Math.min(inner.h * 0.44, inner.w * 0.22);
    return faceAndLabel({ ...inner, h: line }, line);
  }
  const { face, label } = faceOverLabel(inner, inner.h * 0.27, 3);
  return { face, label: { ...label, h: clamp(inner.h * 0.36, 62, 110) } };
}

/** A seat's face, name and stacks on a shared screen. */
export function screenTray(panel: Rect, unit: number): Tray {
  const inner = inset(panel, 12 * unit, 9 * unit);
  const head = headIn(inner, panel.h >= 160 && panel.h > panel.w * 0.8);
  const [, score] = cutTop(inner, head.label.y + head.label.h - inner.y);
  const pitch = Math.min(90, (inner.w + 6) / 5);
  const size = Math.floor(Math.min(pitch * 0.78, score.h * 0.52));
  const foot = score.y + score.h - size * 1.3;
  return {
    ...head,
    panel,
    score,
    size,
    stacks: [-2, -1, 0, 1, 2].map((i) => ({ x: centre(inner).x + i * pitch, y: foot })),
    headroom: Math.max(2, foot - size * 0.55 - score.y),
    countsBelow: true,
  };
}

/** The ordinary picture with larger counts, each of which hangs on the foot of its stack. */
export function screenPicture(scene: Scene<SkippityPosition>, layout: SkippityLayout, marks: Marks): Sprite[] {
  return picture(scene, layout, marks).map((sprite) => {
    const [kind, seat] = sprite.key.split(' ');
    if (kind !== 'count') return sprite;
    const { size, stacks } = at(layout.seats, Number(seat));
    const count = enlarged(sprite, Math.min(size + 2, countSize(layout.screenScale)));
    return { ...count, y: at(stacks, 0).y + Math.min(size * 1.3 + 2 - count.art.h / 2, size * 0.55 + count.art.h / 2) };
  });
}
