import { distance, type Point } from '../art/geometry.ts';
import type { Spot } from '../drawing.ts';
import { make, place, setAttributes } from '../page/dom.ts';
import type { Translator } from '../words.ts';
import type { Controls, ControlsState } from './controls.ts';
import { neighbour } from './neighbour.ts';
import { createRepeatGuard } from './repeat-guard.ts';

/** How far a pointer travels before a press becomes a drag. */
const SLOP = 8;

interface Gesture {
  readonly spot: Spot;
  readonly start: Point;
  dragging: boolean;
}

/** With no click after a touch, none can land on a dialog that the touch has just opened. */
function dropClick(event: Event) {
  if (event.cancelable) event.preventDefault();
}

/** Real, transparent buttons over the canvas. They take all of the table's input. */
export function createSpotLayer(parent: HTMLElement, controls: Controls, isInstant: () => boolean) {
  const layer = make('div', 'spots', parent, { role: 'application', tabindex: -1 });
  // Under the other spots, which win where they overlap a name.
  const [nameLayer, spotLayer] = [make('div', '', layer), make('div', '', layer)];
  const buttons = new Map<string, HTMLButtonElement>();
  /** What each button was last given. Most of a board's hundred stay as they are. */
  const looks = new WeakMap<HTMLElement, string>();
  /** One for each finger, so that a thumb that rests on the table stops no other. */
  const gestures = new Map<number, Gesture>();
  let shown: Pick<ControlsState, 'spots' | 'names'> = { spots: [], names: [] };
  let [zoom, lastPointer] = [1, -Infinity];
  /** The spot that the Tab key reaches. */
  let stop: string | undefined;
  let hadTurn = false;
  const guard = createRepeatGuard(layer, isInstant);

  const spotOf = (target: EventTarget | null) =>
    [...shown.spots, ...shown.names].find(({ id }) => buttons.get(id) === target);
  const focus = (id = stop) => buttons.get(id ?? '')?.focus({ preventScroll: true });

  function setStop(next: string | undefined) {
    stop = next;
    for (const { id } of shown.spots) {
      const button = buttons.get(id);
      if (button) setAttributes(button, { tabindex: id === stop ? 0 : -1 });
    }
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = layer.getBoundingClientRect();
    // The page may have scaled the table too.
    const scale = width / layer.offsetWidth || zoom;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  layer.addEventListener('pointerdown', (event) => {
    // On the spot itself: if the move takes it off the table, the touch's end no longer bubbles.
    event.target?.addEventListener('touchend', dropClick);
    const spot = spotOf(event.target) ?? controls.nameAt(pointOf(event));
    if (event.button !== 0 || guard.repeats(event) || !controls.reach(spot) || !spot) return;
    gestures.set(event.pointerId, { spot, start: pointOf(event), dragging: false });
    if (event.isTrusted) layer.setPointerCapture(event.pointerId);
  });

  layer.addEventListener('pointermove', (event) => {
    const gesture = gestures.get(event.pointerId);
    // Of several fingers, the newest drags.
    if (gesture?.spot.source === undefined || [...gestures.values()].at(-1) !== gesture) return;
    gesture.dragging ||= distance(gesture.start, pointOf(event)) > SLOP;
    if (gesture.dragging) controls.drag(gesture.spot, pointOf(event));
  });

  function onPointerEnd(event: PointerEvent) {
    const gesture = gestures.get(event.pointerId);
    lastPointer = event.timeStamp;
    if (!gesture) return;
    // A finger that was down before this one has only been resting.
    const newer = [...gestures.values()].at(-1) !== gesture;
    if (newer) gestures.delete(event.pointerId);
    else gestures.clear();
    const cancelled = newer || event.type === 'pointercancel';
    if (gesture.dragging && !newer) controls.drop(gesture.spot, cancelled ? null : pointOf(event));
    else if (!cancelled && !guard.isDoubleClick()) guard.note(event, controls.press(gesture.spot));
  }
  layer.addEventListener('pointerup', onPointerEnd);
  layer.addEventListener('pointercancel', onPointerEnd);

  // Keys and screen readers click with no pointer. A pointer's own click has been dealt with already.
  layer.addEventListener('click', (event) => {
    if (event.detail > 0 && event.timeStamp - lastPointer < 500) return;
    const spot = spotOf(event.target);
    if (!guard.repeats(event) && controls.reach(spot) && spot) guard.note(event, controls.press(spot));
  });

  layer.addEventListener('keydown', (event) => {
    const from = spotOf(event.target);
    const to = from && neighbour(shown.spots, from, event.key);
    if (!to) return;
    event.preventDefault();
    focus(to.id);
  });

  layer.addEventListener('focusin', ({ target }) => {
    const spot = spotOf(target);
    // A click on the bare table leaves the keyboard on a spot.
    if (target === layer) focus();
    else if (spot?.name) setStop(spot.id);
  });

  function renderSpot(spot: Spot, { marks, turn }: ControlsState, { say }: Translator) {
    const { id, name, label, source } = spot;
    const button =
      buttons.get(id) ?? make('button', name ? '' : 'peek', name ? spotLayer : nameLayer, { type: 'button' });
    const offer = marks.targets.has(id) ? 'put' : marks.movable.has(id) ? 'pick' : undefined;
    const spoken = offer ?? (marks.quick.has(id) && (source === undefined ? 'put' : 'run'));
    buttons.set(id, button);
    const attributes = {
      'aria-label': spoken ? `${label}, ${say(`spot.${spoken}`)}` : label,
      'aria-pressed': source === undefined ? undefined : String(id === turn?.picked?.id),
      'data-id': id,
      'data-spot': name,
      'data-piece': spot.piece,
      'data-card': spot.card,
      'data-offer': offer,
    };
    const look = JSON.stringify([spot.rect, attributes]);
    if (looks.get(button) === look) return;
    looks.set(button, look);
    place(button, spot.rect);
    setAttributes(button, attributes);
  }

  return {
    focus,
    render(controlsState: ControlsState, translator: Translator, scale: number) {
      const { spots, names, marks, turn } = controlsState;
      const all = [...names, ...spots];
      const focused = spots.some(({ id }) => buttons.get(id)?.matches(':focus'));
      [shown, zoom] = [controlsState, scale];
      setAttributes(layer, { 'aria-label': translator.say('table.label') });
      const ids = new Set(all.map(({ id }) => id));
      for (const [id, button] of buttons) {
        if (ids.has(id)) continue;
        button.remove();
        buttons.delete(id);
      }
      for (const spot of all) renderSpot(spot, controlsState, translator);
      // In the order of the list, since a later spot lies over an earlier one.
      spots.forEach(({ id }, i) => {
        const [button, there] = [buttons.get(id), spotLayer.children[i] ?? null];
        if (button && button !== there) spotLayer.insertBefore(button, there);
      });

      // A turn starts with the keyboard on something that can move.
      const playable = spots.filter(({ source }) => turn?.ways.some((way) => way.source === source));
      const best = playable.find(({ id }) => marks.movable.has(id)) ?? playable[0];
      const kept = (turn && !hadTurn ? playable : spots).find(({ id }) => id === stop);
      hadTurn = turn !== null;
      setStop((kept ?? best ?? spots[0])?.id);
      if (focused) focus();
    },
    /** The next turn that is offered counts as a new one. */
    endTurn() {
      hadTurn = false;
    },
  };
}
