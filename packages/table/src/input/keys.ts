/** The letter of a shortcut, in capitals. On a layout without Latin letters, it is the one at that key's place. */
function letterOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1];
}

/** A letter presses the button that has it as its `aria-keyshortcuts`, the host's own included. */
export function pressShortcut(root: HTMLElement, event: KeyboardEvent) {
  const typing = event.target instanceof Element && event.target.matches('input:not([type=range]), textarea, select');
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || typing) return;
  const letter = letterOf(event);
  const buttons = [...root.querySelectorAll('button')];
  buttons.find((button) => button.getAttribute('aria-keyshortcuts') === letter)?.click();
}
