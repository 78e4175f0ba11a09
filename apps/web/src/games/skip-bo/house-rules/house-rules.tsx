import { useLayoutEffect, useState } from 'preact/hooks';
import { useKit } from '../../../kit/kit.ts';
import { useLate } from '../../../kit/use-late.ts';
import type { MoreProps } from '../../app-game.ts';
import { hasHouseRules } from '../chosen.ts';

const load = () => import('./fields.tsx');

/** "Your own rules": folded away until it is asked for, or any of them is in use. */
export function HouseRules(props: MoreProps) {
  const { t } = useKit();
  const inUse = hasHouseRules(props.setup);
  const [open, setOpen] = useState(inUse);
  const late = useLate(load, open);
  // A guest in a lobby sees a rule as soon as the host takes it up.
  useLayoutEffect(() => {
    if (inUse) setOpen(true);
  }, [inUse]);

  return (
    <details class="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('house.title')}</summary>
      {open && late && <late.Fields {...props} />}
    </details>
  );
}
