import { useRef } from 'preact/hooks';

const isTextField = (target: unknown) => target instanceof HTMLInputElement && target.type === 'text';

/**
 * The handlers for a dialog's backdrop, on which a tap closes it. Once the player has been in one of its text fields,
 * such a tap is how they put the keyboard away, and must lose nothing.
 */
export function useTapOutside(onClose: (() => void) | undefined) {
  const { current: state } = useRef({ beganOutside: false, wasInField: false });
  return {
    onFocusIn({ target }: FocusEvent) {
      state.wasInField ||= isTextField(target);
    },
    onPointerDown({ target, currentTarget }: PointerEvent) {
      state.beganOutside = target === currentTarget;
    },
    onClick({ target, currentTarget }: MouseEvent) {
      if (target !== currentTarget || !state.beganOutside) return;
      if (!state.wasInField) onClose?.();
      // Safari leaves the focus in the field, and other browsers outside the dialog.
      else if (currentTarget instanceof Element) currentTarget.querySelector<HTMLElement>('.dialog')?.focus();
    },
  };
}
