import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { useUi } from '../ui/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { MenuButton } from './pause-menu.tsx';

interface Props {
  readonly name: string;
  readonly middle: HTMLElement | undefined;

  onReady(): void;
}

const MARGIN = 4;

/** Puts the dialog's button over the middle of the table. No turn ends there, and no seat's panel lies there. */
function placeOver(dialog: HTMLElement, middle: HTMLElement) {
  const goal = middle.getBoundingClientRect();
  Object.assign(dialog.style, { translate: '', maxWidth: `clamp(18rem, ${goal.width}px, 22.5rem)` });
  const [box, button] = [dialog.getBoundingClientRect(), dialog.querySelector('.main')?.getBoundingClientRect()];
  if (!button || goal.width === 0) return;
  const dx = goal.x + goal.width / 2 - (button.x + button.width / 2);
  const dy = goal.y + goal.height / 2 - (button.y + button.height / 2);
  dialog.style.translate = `${Math.round(Math.max(MARGIN - box.left, Math.min(dx, innerWidth - MARGIN - box.right)))}px ${Math.round(Math.max(MARGIN - box.top, Math.min(dy, innerHeight - MARGIN - box.bottom)))}px`;
}

/** Keeps a hand hidden until its owner has the device. */
export function Handover({ name, middle, onReady }: Props) {
  const { t } = useUi();
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const dialog = box.current;
    if (!dialog || !middle) return;
    const observer = new ResizeObserver(() => placeOver(dialog, middle));
    for (const element of [middle, document.body]) observer.observe(element);
    placeOver(dialog, middle);
    return () => observer.disconnect();
  });

  const ready = (
    <Button main spot="ready" onClick={onReady}>
      {t('handover.ready')}
    </Button>
  );
  return (
    <Dialog
      unasked
      title={t('handover.title', { name })}
      class="slim handover"
      tool={<MenuButton />}
      footer={ready}
      box={box}
    >
      <p>{t('handover.line')}</p>
    </Dialog>
  );
}
