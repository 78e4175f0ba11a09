import { useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from './context.ts';

/** The ref for a screen's root. Its first match of `selector` takes the focus, if nothing else has it. */
export function useFirstFocus(selector: string) {
  const { presses } = useUi();
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(
    () =>
      presses.afterKeys(false, () => {
        const free = document.hasFocus() && document.activeElement === document.body;
        if (free) root.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
      }),
    [],
  );
  return root;
}
