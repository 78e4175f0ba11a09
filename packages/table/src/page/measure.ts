/** Calls back when an element's size changes, or the screen's pixel ratio, until the signal aborts. */
export function watchSize(element: HTMLElement, onChange: () => void, signal: AbortSignal) {
  const observer = new ResizeObserver(onChange);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());

  // A window that moves to another screen changes its pixel ratio, and not its size.
  function watchRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [onChange, watchRatio]) query.addEventListener('change', listener, { once: true, signal });
  }
  watchRatio();
}
