import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from '../../../ui/context.ts';
import type { MoreProps } from '../../app-game.ts';
import { hasHouseRules } from '../resolved-options.ts';
import { Fields } from './fields.tsx';

/** "Your own rules": folded away until it is asked for, or any of them is in use. */
export function HouseRules(props: MoreProps) {
  const { t } = useUi();
  const inUse = hasHouseRules(props.setup);
  const [open, setOpen] = useState(inUse);

  // A guest in a lobby sees a rule as soon as the host takes it up.
  useLayoutEffect(() => {
    if (inUse) setOpen(true);
  }, [inUse]);

  return (
    <details class="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('home.skip-bo.ownRules')}</summary>
      {open && <Fields {...props} />}
    </details>
  );
}
