import type { ComponentChildren, Ref } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from './context.ts';
import { IconButton } from './icon.tsx';
import { useTapOutside } from './use-tap-outside.ts';

interface Props {
  readonly title: string;
  readonly children?: ComponentChildren;
  /** Stays in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  /** A button beside the title. */
  readonly tool?: ComponentChildren;
  readonly class?: string;
  readonly box?: Ref<HTMLDivElement>;
  /** The game opened it, maybe under a finger or a key that was still busy with the table. */
  readonly unasked?: boolean;
  /** It shows a route, so Back leaves that. Back closes any other dialog that has `onClose`. */
  readonly isRoute?: boolean;
  /** Without it, only the dialog's own buttons lead on. */
  onClose?(): void;
}

function focus(target: Element | null | undefined) {
  if (target instanceof HTMLElement && document.hasFocus()) target.focus({ preventScroll: true });
}

/** A modal dialog. Not `showModal`, which in a frame takes the focus from the host page and scrolls it. */
export function Dialog({ title, children, footer, tool, box, unasked, isRoute, onClose, class: kind = '' }: Props) {
  const { t, dialogs, presses } = useUi();
  const backdrop = useRef<HTMLDivElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const element = backdrop.current;
    if (!element) return;
    const [opener, dialog] = [document.activeElement, element.firstElementChild];
    const remove = dialogs.add(element);
    focus(dialog);
    const stopWaiting = presses.afterKeys(unasked === true, () => {
      if (document.activeElement === dialog) focus(element.querySelector('.main:enabled'));
    });
    return () => {
      stopWaiting();
      remove();
      // Once the render is through, and what lies beneath takes input again.
      if (!unasked) queueMicrotask(() => focus(opener));
    };
  }, []);

  const latest = useRef(onClose);
  latest.current = onClose;
  const closesAtBack = Boolean(onClose) && !isRoute;
  useLayoutEffect(() => (closesAtBack ? dialogs.closeAtBack(() => latest.current?.()) : undefined), [closesAtBack]);

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === 'Escape') onClose?.();
  }

  return (
    <div
      class={`backdrop ${kind}`}
      ref={backdrop}
      data-moment=""
      data-arrival={unasked ? 'unasked' : undefined}
      {...useTapOutside(onClose)}
    >
      <div
        class="dialog"
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        tabIndex={-1}
        ref={box}
        onKeyDown={onKeyDown}
      >
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          {tool}
          {onClose && <IconButton icon="close" label={t('dialog.close')} onClick={onClose} />}
        </div>
        {children && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <div class="dialog-body" tabIndex={0}>
            {children}
          </div>
        )}
        {footer && <div class="dialog-foot">{footer}</div>}
      </div>
    </div>
  );
}
