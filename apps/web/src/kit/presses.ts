import { isStray, type Press } from './stray-press.ts';

const CONTROLS = 'button, input, select';

const controlOf = ({ target }: Event) => (target instanceof Element ? (target.closest(CONTROLS) ?? target) : null);

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps a press that was meant for one screen from acting on the next. */
export function createPresses(scripted: () => boolean) {
  let last: (Press & { readonly on: Element }) | null = null;
  let stray = false;
  /** When Enter or Space was last pressed, if nothing else has been since. */
  let keyTime = -Infinity;

  function onPointerDown(event: PointerEvent) {
    const [on, press] = [controlOf(event), { x: event.x, y: event.y, time: performance.now() }];
    const replaced = last !== null && (!last.on.isConnected || last.on.closest('[inert]') !== null);
    const unasked = Boolean(on?.closest('.unasked'));
    keyTime = -Infinity;
    stray = last !== null && isStray(last, press, { replaced, unasked, scripted: scripted() });
    if (stray) swallow(event);
    if (!stray) last = on && { ...press, on };
    else if (last && !scripted()) last = { ...last, ...press };
  }

  /** While one finger rests on the screen, browsers make no click of another's tap. The table sees to its own buttons. */
  function onPointerUp(event: PointerEvent) {
    const on = controlOf(event);
    const second = event.pointerType === 'touch' && !event.isPrimary && !stray && on === last?.on;
    const lifted = second && on?.contains(document.elementFromPoint(event.x, event.y));
    if (lifted && on instanceof HTMLElement && !on.closest('.table-holder')) on.click();
  }

  /** A touch that has closed a dialog leaves its click to whatever lay beneath. */
  function onClick(event: MouseEvent) {
    const orphaned = last?.on.isConnected === false && controlOf(event) !== last.on;
    if (event.detail > 0 && (stray || orphaned)) swallow(event);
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
    /** Calls back once Enter and Space have rested for `ms`, which may be at once. Returns the way to stop waiting. */
    afterKeys(ms: number, then: () => void): () => void {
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
