import { centre, distance, gapTo, type Rect, rect } from '../art/geometry.ts';
import { type Arrival, createRuns, RUNS, type Thing } from './runs.ts';

/** Keeps a run of presses from acting on what has appeared since it began. */
export interface Presses {
  /** Guards every control in an element, until the signal aborts. */
  watch(root: HTMLElement, signal?: AbortSignal): void;
  /** Whether the press that this event is part of cannot have been meant for this element. */
  isStray(element: Element, event: Event): boolean;
  /** Calls back once Enter and Space have rested, which may be at once. Returns the way to stop waiting. */
  afterKeys(unasked: boolean, then: () => void): () => void;
}

const CONTROLS = 'button, summary, label, :is(input, select):not(label *)';
/** `data-moment` makes any element a thing, and says what it means. `data-arrival` says how it came. */
const THINGS = `${CONTROLS}, [data-moment]`;
/** Space presses what Enter does. */
const CONFIRM = 'Enter';

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null);

/** The table's spots, which take drags too, ask for themselves. */
const asksForItself = (element: Element) => element.closest('[role=application]') !== null;

function rectOf(element: Element): Rect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return rect(x, y, width, height);
}

const isArrival = (name: string | null): name is Arrival => name !== null && name in RUNS;

function thingOf(element: Element): Thing {
  const arrival = element.getAttribute('data-arrival');
  return {
    meaning: element.getAttribute('data-moment') ?? element.getAttribute('aria-label') ?? element.textContent ?? '',
    arrival: isArrival(arrival) ? arrival : 'reply',
    rect: element.matches(CONTROLS) ? rectOf(element) : undefined,
  };
}

/** Weakly, since a button that has gone would keep its whole screen in memory. */
function sightOf(root: Element) {
  const live = [...root.querySelectorAll(THINGS)].filter((one) => !one.matches(':disabled, [inert], [inert] *'));
  return new WeakMap(live.map((one) => [one, thingOf(one)]));
}

/** Makes the guard that a table has by itself. A page that gives one to its tables can guard its own buttons too. */
export function createPresses(): Presses {
  const runs = createRuns<Element>();
  let pointer: number | undefined;

  /** How the thing came that makes a press stray, if one does. */
  function strayBy(element: Element, { isTrusted, timeStamp }: Event): Arrival | undefined {
    // A script's `click()` and a spoken command follow no press.
    if (!isTrusted || timeStamp - (runs.latest()?.time ?? -Infinity) > RUNS.reply.ms) return undefined;
    let found: Arrival | undefined;
    for (let one = element.closest(THINGS); one; one = one.parentElement?.closest(THINGS) ?? null) {
      const thing = thingOf(one);
      if (runs.isNew(one, thing)) found = thing.arrival;
    }
    return found;
  }

  function stopIfStray(event: Event) {
    const { target } = event;
    const arrival = target instanceof Element && !asksForItself(target) && strayBy(target, event);
    if (!arrival) return;
    event.preventDefault();
    event.stopPropagation();
    // The button is dim for as long as the run lasts, so that it does not seem broken.
    const dim = { opacity: [0.5, 0.5, 1], offset: [0, 0.85, 1] };
    if (event.type === 'click') controlOf(event)?.animate(dim, RUNS[arrival].ms);
  }

  function onPointerDown(event: PointerEvent, root: Element) {
    const { x, y, timeStamp: time } = event;
    const control = controlOf(event);
    const exact = control !== null && distance(centre(rectOf(control)), event) < 1;
    pointer = event.pointerId;
    runs.begin({ x, y, time, exact, finger: event.pointerType === 'touch' }, sightOf(root));
  }

  function onPointerUp(event: PointerEvent, root: Element) {
    if (event.pointerId !== pointer) return;
    runs.extend({ x: event.x, y: event.y, time: event.timeStamp });
    // While one finger rests on the screen, browsers make no click of another's tap.
    const control = event.pointerType === 'touch' && !event.isPrimary && controlOf(event);
    if (!control || asksForItself(control) || root.querySelector('[data-dragging]')) return;
    if (gapTo(rectOf(control), event) === 0 && !strayBy(control, event)) control.click();
  }

  function onKeyDown(event: KeyboardEvent, root: Element) {
    const { key, repeat, timeStamp: time } = event;
    if (!repeat) return runs.begin({ key: key === ' ' ? CONFIRM : key, time }, sightOf(root));
    runs.extend({ time });
    // A key that is held down would click again and again.
    if (key === 'Enter') event.preventDefault();
  }

  return {
    watch(root, signal) {
      const options = { capture: true, ...(signal && { signal }) };
      root.addEventListener('pointerdown', (event) => onPointerDown(event, root), options);
      root.addEventListener('pointerup', (event) => onPointerUp(event, root), options);
      root.addEventListener('pointercancel', ({ pointerId }) => pointerId === pointer && runs.end(), options);
      root.addEventListener('keydown', (event) => onKeyDown(event, root), options);
      root.addEventListener('keyup', ({ key, timeStamp: time }) => key === ' ' && runs.extend({ time }), options);
      // A list opens, and a field takes the focus, before any click.
      for (const type of ['mousedown', 'click']) root.addEventListener(type, stopIfStray, options);
    },
    isStray: (element, event) => strayBy(element, event) !== undefined,
    afterKeys(unasked, then) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      function check() {
        const press = runs.latest();
        const since = press && 'key' in press && press.key === CONFIRM ? press.time : -Infinity;
        const left = since + RUNS[unasked ? 'unasked' : 'reply'].ms - performance.now();
        if (left > 0) timer = setTimeout(check, left);
        else then();
      }
      check();
      return () => clearTimeout(timer);
    },
  };
}
