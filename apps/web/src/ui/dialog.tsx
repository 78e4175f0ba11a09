import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { IconButton } from './icon.tsx';
import { tappingSince } from './repeats.ts';

interface Props {
  readonly title: string;
  readonly children?: ComponentChildren;
  /** Stays in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  readonly class?: string;
  /** Without it, only the dialog's own buttons lead on. */
  onClose?(): void;
}

/** The open dialogs, oldest first. */
const open: HTMLElement[] = [];
let silenced: HTMLElement[] = [];

/** Makes all but the newest dialog inert, sparing what speaks to screen readers. */
function isolateNewest() {
  for (const element of silenced) element.inert = false;
  silenced = [];
  for (let inner = open.at(-1); inner && inner !== document.body; inner = inner.parentElement ?? undefined) {
    for (const other of inner.parentElement?.children ?? []) {
      if (other === inner || !(other instanceof HTMLElement) || other.matches('[role=alert],[role=log]')) continue;
      other.inert = true;
      silenced.push(other);
    }
  }
}

/** A modal dialog. Not `showModal`, which in a frame takes the focus from the host page and scrolls it. */
export function Dialog({ title, children, footer, onClose, class: kind = '' }: Props) {
  const veil = useRef<HTMLDivElement>(null);
  const heading = useId();
  const opened = useRef(performance.now());
  const isStray = () => tappingSince(opened.current);

  useLayoutEffect(() => {
    const element = veil.current;
    if (!element) return;
    const opener = document.activeElement;
    const focus = (target: Element | null) => {
      if (target instanceof HTMLElement && document.hasFocus()) target.focus({ preventScroll: true });
    };
    open.push(element);
    isolateNewest();
    focus(element.querySelector('.main:enabled') ?? element.firstElementChild);
    return () => {
      open.splice(open.indexOf(element), 1);
      isolateNewest();
      focus(opener);
    };
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === 'Escape') onClose?.();
  }

  return (
    <div
      class={`veil ${kind}`}
      ref={veil}
      onPointerDown={(event) => event.target === veil.current && !isStray() && onClose?.()}
      onClickCapture={(event) => isStray() && event.stopPropagation()}
    >
      <div class="dialog" role="dialog" aria-modal="true" aria-labelledby={heading} tabIndex={-1} onKeyDown={onKeyDown}>
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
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
