import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { distance, type Point } from './geometry.ts';
import { neighbour } from './neighbour.ts';
import { place } from './place.ts';
import type { Spot } from './table-game.ts';
import type { Controls } from './use-controls.ts';

/** How far a pointer travels before a press becomes a drag. */
const SLOP = 8;

interface Gesture {
  readonly pointer: number;
  readonly spot: Spot;
  readonly start: Point;
  dragging: boolean;
}

/** With no click after a touch, none can land on a dialog that the touch has just opened. */
const dropClick = (event: Event) => event.cancelable && event.preventDefault();

/** Real, transparent buttons over the canvas. They take all of the table's input. */
export function SpotLayer({ controls, zoom }: { controls: Controls; zoom: number }) {
  const { spots, marks } = controls;
  const layer = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture | null>(null);
  const lastPointer = useRef(-Infinity);
  const [visited, setVisited] = useState<string | null>(null);
  const stop = spots.find(({ id }) => id === visited) ?? spots.find(({ id }) => marks.movable.has(id)) ?? spots[0];

  const idOf = (target: EventTarget | null) => (target instanceof HTMLElement ? target.dataset.id : undefined);
  const spotOf = (target: EventTarget | null) => spots.find(({ id }) => id === idOf(target));
  const focus = (spot: Spot | undefined) =>
    layer.current?.querySelector<HTMLElement>(`[data-id="${spot?.id}"]`)?.focus({ preventScroll: true });

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left = 0, top = 0 } = layer.current?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
  }

  // When the focused card is played, a button is used up or a dialog closes, the focus comes back to the table.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, :disabled') && document.hasFocus()) focus(stop);
  });

  function onPointerDown(event: PointerEvent) {
    // On the spot itself: if the move takes it off the table, the touch's end no longer bubbles.
    event.target?.addEventListener('touchend', dropClick);
    if (!event.isPrimary || event.button !== 0) return;
    const spot = controls.reach(spotOf(event.target));
    gesture.current = spot ? { pointer: event.pointerId, spot, start: pointOf(event), dragging: false } : null;
    if (spot) layer.current?.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent) {
    const now = gesture.current;
    if (now?.pointer !== event.pointerId || now.spot.source === undefined) return;
    now.dragging ||= distance(now.start, pointOf(event)) > SLOP;
    if (now.dragging) controls.drag(now.spot, pointOf(event));
  }

  function onPointerEnd(event: PointerEvent) {
    const now = gesture.current;
    lastPointer.current = event.timeStamp;
    if (now?.pointer !== event.pointerId) return;
    gesture.current = null;
    const cancelled = event.type === 'pointercancel';
    if (now.dragging) controls.drop(cancelled ? null : pointOf(event));
    else if (!cancelled) controls.press(now.spot);
  }

  // Keys and screen readers click with no pointer. A pointer's own click has been dealt with already.
  function onClick(event: MouseEvent) {
    if (event.detail > 0 && event.timeStamp - lastPointer.current < 500) return;
    const spot = controls.reach(spotOf(event.target));
    if (spot) controls.press(spot);
  }

  function onKeyDown(event: KeyboardEvent) {
    const from = spotOf(event.target);
    const to = from && neighbour(spots, from, event.key);
    if (!to) return;
    event.preventDefault();
    focus(to);
  }

  const offerAt = ({ id }: Spot) => (marks.targets.has(id) ? 'put' : marks.movable.has(id) ? 'pick' : undefined);

  return (
    <div
      ref={layer}
      class="spots"
      role="application"
      aria-label={t('table.label')}
      tabIndex={-1}
      // A click on the bare table leaves the keyboard on a spot.
      onFocus={({ target }) => target === layer.current && focus(stop)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {spots.map((spot) => {
        const offer = offerAt(spot);
        return (
          <button
            type="button"
            key={spot.id}
            style={place(spot.rect)}
            tabIndex={spot === stop ? 0 : -1}
            aria-label={offer ? `${spot.label}, ${t(`spot.${offer}`)}` : spot.label}
            aria-pressed={spot.source === undefined ? undefined : spot.id === marks.picked}
            data-id={spot.id}
            data-spot={spot.name}
            data-piece={spot.piece}
            data-card={spot.card}
            data-offer={offer}
            onFocus={() => setVisited(spot.id)}
          />
        );
      })}
    </div>
  );
}
