import { gapTo, rect } from '../art/geometry.ts';

/** While one finger rests on the screen, browsers make no click of another's tap. This does, on ordinary buttons. */
export function clickForSecondFinger(root: HTMLElement) {
  root.addEventListener('pointerup', ({ target, isPrimary, pointerType, x, y }) => {
    if (pointerType !== 'touch' || isPrimary || !(target instanceof Element)) return;
    // A touch ends on the element where it began, wherever the finger is by then.
    const button = target.closest<HTMLElement>('button:not([data-id])');
    if (!button) return;
    const { left, top, width, height } = button.getBoundingClientRect();
    if (gapTo(rect(left, top, width, height), { x, y }) === 0) button.click();
  });
}
