/** While one finger rests on the screen, browsers make no click of another's tap. This does, on ordinary buttons. */
export function clickForSecondFinger(root: HTMLElement) {
  let pressed: Element | null = null;
  const buttonOf = ({ target, isPrimary, pointerType }: PointerEvent) =>
    pointerType === 'touch' && !isPrimary && target instanceof Element ? target.closest('button:not([data-id])') : null;
  root.addEventListener('pointerdown', (event) => {
    pressed = buttonOf(event);
  });
  root.addEventListener('pointerup', (event) => {
    const { clientX, clientY } = event;
    const lifted = buttonOf(event)?.contains(root.ownerDocument.elementFromPoint(clientX, clientY));
    if (!lifted || !(pressed instanceof HTMLElement)) return;
    // Tells a page that does the same for its own buttons.
    event.preventDefault();
    pressed.click();
  });
}
