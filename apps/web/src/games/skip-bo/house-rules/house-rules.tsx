import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useKit } from '../../../kit/kit.ts';
import { useLate } from '../../../kit/use-late.ts';
import type { MoreProps } from '../../app-game.ts';
import { houseRules } from '../chosen.ts';

const load = () => import('./fields.tsx');

function LateFields(props: MoreProps & { onShown(): void }) {
  const late = useLate(load);
  useLayoutEffect(() => void (late && props.onShown()), [late]);
  return late && <late.Fields {...props} />;
}

/** "Your own rules": folded away until it is asked for, or any of them is in use. */
export function HouseRules(props: MoreProps) {
  const { t } = useKit();
  const box = useRef<HTMLDetailsElement>(null);
  const inUse = houseRules(props.setup, t).length > 0;
  const [open, setOpen] = useState(inUse || props.atHouseRules === true);
  // A guest in a lobby sees a rule as soon as the host takes it up.
  useLayoutEffect(() => void (inUse && setOpen(true)), [inUse]);

  function comeIntoView() {
    const body = box.current?.closest('.dialog-body');
    if (!props.atHouseRules || !box.current || !body) return;
    // Not `scrollIntoView`, which would scroll a host's page too.
    body.scrollTop += box.current.getBoundingClientRect().top - body.getBoundingClientRect().top;
  }

  return (
    <details class="fold" ref={box} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('house.title')}</summary>
      {open && <LateFields {...props} onShown={comeIntoView} />}
    </details>
  );
}
