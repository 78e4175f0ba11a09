/** Calls back when the size of any of these elements changes, or the screen's pixel ratio, until the signal aborts. */
export function watchSize(elements: readonly HTMLElement[], onChange: () => void, signal: AbortSignal) {
  const observer = new ResizeObserver(onChange);
  for (const element of elements) observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());

  // A window that moves to another screen changes its pixel ratio, and not its size.
  function watchRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [onChange, watchRatio]) query.addEventListener('change', listener, { once: true, signal });
  }
  watchRatio();
}
