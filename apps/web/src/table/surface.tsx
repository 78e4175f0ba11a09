import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Director, Frame } from './director.ts';

interface Props {
  readonly director: Director;
  readonly frame: Frame | null;
  /** What lies under the canvas, and what lies over it. Both are placed in the layout's units. */
  readonly under: ComponentChildren;
  readonly children: ComponentChildren;
  onFault(fault: unknown): void;
}

/** Holds Phaser's canvas, and tells the director its size in device pixels. */
export function Surface({ director, frame, under, children, onFault }: Props) {
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const gone = new AbortController();
    function measure() {
      const { width: w = 0, height: h = 0 } = element?.getBoundingClientRect() ?? {};
      director.resize({ w, h }, devicePixelRatio);
    }
    // A window that moves to another screen changes its pixel ratio, and not its size.
    function watchRatio() {
      measure();
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', watchRatio, { once: true, signal: gone.signal });
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    watchRatio();
    director.load().then(({ canvas }) => gone.signal.aborted || element.append(canvas), onFault);
    return () => {
      gone.abort();
      observer.disconnect();
      director.leaveScreen();
    };
  }, [director]);

  const layer = frame && {
    width: `${frame.scene.size.w}px`,
    height: `${frame.scene.size.h}px`,
    transform: `scale(${frame.zoom})`,
  };
  return (
    <div class="surface">
      <div class="layer" style={layer ?? undefined}>
        {under}
      </div>
      <div class="canvas" ref={holder} aria-hidden="true" />
      <div class="layer" style={layer ?? undefined}>
        {children}
      </div>
    </div>
  );
}
