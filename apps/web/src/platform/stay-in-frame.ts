const KEYS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  PageUp: -1,
  Home: -1,
  ArrowDown: 1,
  PageDown: 1,
  End: 1,
  ' ': 1,
  ArrowLeft: 0,
  ArrowRight: 0,
};

/** Whether something of our own would scroll that way. If nothing would, the browser scrolls the host page instead. */
function scrollsHere(target: EventTarget | null, way: number): boolean {
  for (let box = target instanceof Element ? target : null; box; box = box.parentElement) {
    const room = way < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
    if (way !== 0 && room >= 1 && getComputedStyle(box).overflowY === 'auto') return true;
  }
  return false;
}

function onKeyDown(event: KeyboardEvent) {
  const [way, { target }] = [KEYS[event.key], event];
  const usesKey =
    target instanceof Element && target.matches(`input, select, textarea${event.key === ' ' ? ', button' : ''}`);
  if (way !== undefined && !usesKey && !scrollsHere(target, way)) event.preventDefault();
}

function onWheel(event: WheelEvent) {
  if (!event.ctrlKey && !scrollsHere(event.target, Math.sign(event.deltaY))) event.preventDefault();
}

/** In a frame: a press takes the keyboard, and neither keys nor the wheel scroll the page around it. */
export function stayInFrame() {
  if (parent === window) return;
  function takeFocus() {
    if (!document.hasFocus()) focus();
  }
  addEventListener('keydown', onKeyDown, true);
  addEventListener('wheel', onWheel, { passive: false });
  addEventListener('pointerdown', takeFocus, true);
}
