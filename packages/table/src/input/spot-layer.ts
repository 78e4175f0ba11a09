import { centre, distance, type Point } from '../art/geometry.ts';
import type { Spot } from '../drawing.ts';
import { make, place, setAttributes } from '../page/dom.ts';
import type { Presses } from '../presses/presses.ts';
import type { Translator } from '../words.ts';
import type { Controls, ControlsState } from './controls.ts';
import { createGestures } from './gestures.ts';
import type { Magnifier } from './magnifier.ts';
import { DIRECTIONS, neighbour } from './neighbour.ts';

/** The browser would take a quick drag for a fling, and the next tap for the end of that. */
function keepTouch(event: Event) {
  if (event.cancelable) event.preventDefault();
}

/** Real, transparent buttons over the canvas. They take all of the table's input. */
export function createSpotLayer(parent: HTMLElement, controls: Controls, presses: Presses, magnifier: Magnifier) {
  const layer = make('div', 'spots', parent, { role: 'application', tabindex: -1, 'data-arrival': 'turn' });
  // A name lies over the edge of a card: a look does no harm, where a move might.
  const [spotLayer, nameLayer] = [make('div', '', layer), make('div', '', layer)];
  const buttons = new Map<string, HTMLButtonElement>();
  /** What each button was last given. Most of a board's hundred stay as they are. */
  const looks = new WeakMap<HTMLElement, string>();
  const gestures = createGestures(controls, magnifier.pan);
  let shown: Pick<ControlsState, 'spots' | 'names' | 'turn'> = { spots: [], names: [], turn: null };
  let [zoom, lastPointer] = [1, -Infinity];
  /** The spot that the Tab key reaches. */
  let stop: string | undefined;
  let hadTurn = false;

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

  /** A key, a script and a screen reader name a spot, where a stray finger only happens to be on one. */
  function press(spot: Spot, event: Event, point?: Point) {
    const stray = presses.isStray(buttons.get(spot.id) ?? layer, event);
    if (!stray || !point || distance(point, centre(spot.rect)) < 1) controls.press(spot, stray);
  }
  const tellDrag = () => layer.toggleAttribute('data-dragging', gestures.isAnyAway());

  layer.addEventListener('pointerdown', (event) => {
    // On the spot itself: if the move takes it off the table, its touch no longer bubbles.
    if (layer.closest('.playable')) event.target?.addEventListener('touchmove', keepTouch, { passive: false });
    if (event.isPrimary) gestures.forget();
    const spot = spotOf(event.target) ?? controls.nameAt(pointOf(event));
    const pans = magnifier.isOn() && !shown.turn?.ways.some(({ source }) => source === spot?.source);
    const counts = event.button === 0 && gestures.down(event.pointerId, spot, pointOf(event), pans);
    if (counts && event.isTrusted) layer.setPointerCapture(event.pointerId);
  });

  layer.addEventListener('pointermove', (event) => {
    gestures.move(event.pointerId, pointOf(event));
    tellDrag();
  });

  function onPointerEnd(event: PointerEvent) {
    lastPointer = event.timeStamp;
    const tapped = gestures.up(event.pointerId, event.type === 'pointerup' ? pointOf(event) : null);
    tellDrag();
    if (tapped) press(tapped, event, pointOf(event));
  }
  layer.addEventListener('pointerup', onPointerEnd);
  layer.addEventListener('pointercancel', onPointerEnd);

  // Keys and screen readers click with no pointer. A pointer's own click has been dealt with already.
  layer.addEventListener('click', (event) => {
    if (event.detail > 0 && event.timeStamp - lastPointer < 500) return;
    const spot = spotOf(event.target);
    if (controls.reach(spot) && spot) press(spot, event);
  });

  layer.addEventListener('keydown', (event) => {
    const [from, way] = [spotOf(event.target), DIRECTIONS[event.key]];
    if (!from || !way) return;
    event.preventDefault();
    if (neighbour(shown.spots, from, way) === from) magnifier.pan(way);
    focus(neighbour(shown.spots, shown.spots.find(({ id }) => id === from.id) ?? from, way).id);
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
      'data-moment': label,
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
      const { spots, names, marks, turn, moments } = controlsState;
      const all = [...names, ...spots];
      const focused = spots.some(({ id }) => buttons.get(id)?.matches(':focus'));
      [shown, zoom] = [controlsState, scale];
      setAttributes(layer, { 'aria-label': translator.say('table.label'), 'data-moment': moments.turn });
      setAttributes(spotLayer, { 'data-moment': moments.move });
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
