import type { Presses } from '../presses/presses.ts';

/** The letter of a shortcut, in capitals. On a layout without Latin letters, it is the one at that key's place. */
function letterOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1];
}

/** A letter presses the button that has it as its `aria-keyshortcuts`, the host's own included. */
export function pressShortcut(root: HTMLElement, event: KeyboardEvent, presses: Presses) {
  const typing = event.target instanceof Element && event.target.matches('input:not([type=range]), textarea, select');
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || typing) return;
  const letter = letterOf(event);
  const buttons = [...root.querySelectorAll('button')];
  const button = buttons.find((one) => one.getAttribute('aria-keyshortcuts') === letter);
  if (button && !presses.isStray(button, event)) button.click();
}
