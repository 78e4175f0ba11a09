import { IMPATIENT_MS, isStray, type Press, QUICK_MS } from './stray-press.ts';

const CONTROLS = 'button, input, select';

const controlOf = ({ target }: Event) => (target instanceof Element ? (target.closest(CONTROLS) ?? target) : null);

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps a press that was meant for one screen from acting on the next. */
export function createPresses(instant: () => boolean) {
  /** Weakly, since a button that has gone would keep its whole screen in memory. */
  let last: (Press & { readonly on: WeakRef<Element> }) | null = null;
  /** How many presses in a row, up to the latest, have been stray. */
  let strays = 0;
  /** When Enter or Space was last pressed, if nothing else has been since. */
  let keyTime = -Infinity;

  function onPointerDown(event: PointerEvent) {
    const [on, press] = [controlOf(event), { x: event.x, y: event.y, time: performance.now() }];
    const before = last?.on.deref();
    const replaced = !before?.isConnected || before.closest('[inert]') !== null;
    const unasked = Boolean(on?.closest('.unasked'));
    keyTime = -Infinity;
    // Scripts play at the instant speed, with a pointer that has no breadth.
    const scripted = instant() && event.width <= 2;
    const how = { replaced, unasked, scripted, strays, byFinger: event.pointerType === 'touch' };
    if (last && isStray(last, press, how)) {
      swallow(event);
      [last, strays] = [{ ...last, ...press }, strays + 1];
    } else [last, strays] = [on && { ...press, on: new WeakRef(on) }, 0];
  }

  /** While one finger rests on the screen, browsers make no click of another's tap. The table sees to its own buttons. */
  function onPointerUp(event: PointerEvent) {
    const on = controlOf(event);
    const second = event.pointerType === 'touch' && !event.isPrimary && strays === 0 && on === last?.on.deref();
    const lifted = second && on?.contains(document.elementFromPoint(event.x, event.y));
    if (lifted && on instanceof HTMLElement && !on.closest('.table-holder')) on.click();
  }

  /** A touch that has closed a dialog leaves its click to whatever lay beneath. */
  function onClick(event: MouseEvent) {
    const pressed = last?.on.deref();
    const orphaned = pressed?.isConnected === false && controlOf(event) !== pressed;
    if (event.detail > 0 && (strays > 0 || orphaned)) swallow(event);
  }

  function onKeyDown(event: KeyboardEvent) {
    const presses = event.key === 'Enter' || event.key === ' ';
    keyTime = presses ? performance.now() : -Infinity;
    // A key that is held down would press whatever comes next.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  return {
    watch() {
      addEventListener('pointerdown', onPointerDown, true);
      addEventListener('pointerup', onPointerUp, true);
      addEventListener('keydown', onKeyDown, true);
      addEventListener('mousedown', onClick, true);
      addEventListener('click', onClick, true);
    },
    /**
     * Calls back once Enter and Space have rested, which may be at once: long enough for a double press, or for what
     * came `unasked`, an impatient one. Returns the way to stop waiting.
     */
    afterKeys(unasked: boolean, then: () => void): () => void {
      const ms = unasked ? IMPATIENT_MS : instant() ? 0 : QUICK_MS;
      let timer: ReturnType<typeof setTimeout> | undefined;
      function look() {
        const left = keyTime + ms - performance.now();
        if (left > 0) timer = setTimeout(look, left);
        else then();
      }
      look();
      return () => clearTimeout(timer);
    },
  };
}

export type Presses = ReturnType<typeof createPresses>;
