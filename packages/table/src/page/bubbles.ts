import { centre, clamp, type Rect } from '../art/geometry.ts';
import type { Spot } from '../drawing.ts';
import type { Plate } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import { bubblePlace, obstaclesOf } from './bubble-place.ts';
import { make, whenChanged } from './dom.ts';
import type { Font } from './fit-text.ts';

const WIDEST = 170;

/** What the seats say. A bubble stays where it first came, unless the table is laid out anew. */
export function createBubbles(parent: HTMLElement, names: () => Rect[]) {
  const layer = make('div', '', parent);
  const bubbles: ((data: { text: string | undefined; face: Rect | undefined; font: Font }) => void)[] = [];
  let now: { frame: Frame; spots: readonly Spot[] };

  function createBubble(): (typeof bubbles)[number] {
    let bubble: HTMLElement | undefined;
    return whenChanged(({ text, face, font }) => {
      bubble?.remove();
      if (!text || !face) return;
      const { layout, scene } = now.frame;
      bubble = make('p', 'remark', layer, { text });
      bubble.style.maxWidth = `${Math.min(WIDEST * font.scale, scene.size.w * 0.7)}px`;
      const size = { w: bubble.offsetWidth, h: bubble.offsetHeight };
      const found = bubblePlace(face, size, scene.size, obstaclesOf(layout, now.spots, scene.near, names()));
      if (!found) return bubble.remove();
      const { x, y, w, h } = found;
      const mouth = centre(face);
      const isBeside = mouth.x < x || mouth.x > x + w;
      const [padX, padY] = isBeside ? [1, 13] : [16, 1];
      Object.assign(bubble.style, { left: `${x}px`, top: `${y}px` });
      bubble.style.setProperty('--tail-x', `${clamp(mouth.x - x, padX, w - padX)}px`);
      bubble.style.setProperty('--tail-y', `${clamp(mouth.y - y, padY, h - padY)}px`);
    });
  }

  return (frame: Frame, spots: readonly Spot[], seats: readonly Plate[], font: Font) => {
    now = { frame, spots };
    while (bubbles.length < seats.length) bubbles.push(createBubble());
    for (const [seat, show] of bubbles.entries()) {
      show({ text: seats[seat]?.says, face: frame.layout.seats[seat]?.face, font });
    }
  };
}
