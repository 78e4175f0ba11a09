import type { Layout } from '../drawing.ts';
import type { Magnifier } from '../input/magnifier.ts';
import type { Translator } from '../words.ts';
import { make, makeSvg, place, setAttributes } from './dom.ts';

/** How many squares one press of an arrow moves the board. */
const STRIDE = 3;

const ARROWS = [
  { side: 'up', by: { x: 0, y: -STRIDE }, path: 'M4 16l8-8 8 8' },
  { side: 'left', by: { x: -STRIDE, y: 0 }, path: 'M16 4l-8 8 8 8' },
  { side: 'right', by: { x: STRIDE, y: 0 }, path: 'M8 4l8 8-8 8' },
  { side: 'down', by: { x: 0, y: STRIDE }, path: 'M4 8l8 8 8-8' },
] as const;

const GLASS = 'M17 10A7 7 0 1 0 3 10a7 7 0 0 0 14 0M15.5 15.5 21 21M7 10h6';

/** The button that magnifies a board, among the `actions`, and the arrows round the board while it does. */
export function createMagnifierButtons(parent: HTMLElement, actions: HTMLElement, magnifier: Magnifier) {
  function iconButton(kind: string, spot: string, paths: string[], onClick: () => void) {
    const button = make('button', kind, null, { type: 'button', 'data-spot': spot });
    button.append(makeSvg('', paths, { viewBox: '0 0 24 24' }));
    button.addEventListener('click', onClick);
    return button;
  }
  const toggle = iconButton('magnify', 'magnify', [GLASS, 'M10 7v6'], magnifier.toggle);
  const arrows = ARROWS.map(({ side, by, path }) => ({
    side,
    by,
    button: iconButton('pan', side, [path], () => magnifier.pan(by)),
  }));

  return ({ pans }: Layout, { say }: Translator) => {
    if (!magnifier.isOffered()) toggle.remove();
    else if (!toggle.parentNode) actions.firstChild?.after(toggle);
    const pressed = String(magnifier.isOn());
    setAttributes(toggle, { 'aria-label': say('board.magnify'), 'aria-pressed': pressed, 'aria-keyshortcuts': 'M' });
    for (const { side, by, button } of arrows) {
      if (!pans) button.remove();
      else if (!button.parentNode) parent.append(button);
      if (pans) place(button, pans[side]);
      setAttributes(button, { 'aria-label': say(`board.${side}`), disabled: magnifier.canPan(by) ? undefined : '' });
    }
  };
}
