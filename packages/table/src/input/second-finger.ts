/** While one finger rests on the screen, browsers make no click of another's tap. This does, on ordinary buttons. */
export function clickForSecondFinger(root: HTMLElement) {
  root.addEventListener('pointerup', ({ target, isPrimary, pointerType, x, y }) => {
    if (pointerType !== 'touch' || isPrimary || !(target instanceof Element)) return;
    // A touch ends on the element where it began, wherever the finger is by then.
    const button = target.closest<HTMLElement>('button:not([data-id])');
    const { left = 0, right = 0, top = 0, bottom = 0 } = button?.getBoundingClientRect() ?? {};
    if (x >= left && x <= right && y >= top && y <= bottom) button?.click();
  });
}
