import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app.ts';

/** For a screen's root. Its first match of `selector` takes the focus, and Escape leads back. */
export function useScreen(selector: string) {
  const { presses, goBack } = useApp();
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(
    () =>
      presses.afterKeys(false, () => {
        const free = document.hasFocus() && document.activeElement === document.body;
        if (free) ref.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
      }),
    [],
  );
  return { ref, onKeyDown: ({ key, repeat }: KeyboardEvent) => key === 'Escape' && !repeat && goBack() };
}
