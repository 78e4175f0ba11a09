import type { MountedTable } from '@skiptable/table';
import { type ComponentChildren, createPortal, type Ref } from 'preact';
import { useApp } from '../app/app.ts';
import { hasLightTable } from './theme.ts';

interface Props {
  readonly title: string;
  readonly holder: Ref<HTMLDivElement>;
  readonly table: MountedTable | null;
  readonly menu: ComponentChildren;
  readonly help?: ComponentChildren;
  readonly actions: ComponentChildren;
}

/** The table with the app's buttons on it, for play and for looking back. */
export function TableScreen({ title, holder, table, ...slots }: Props) {
  const { t, profile } = useApp();
  return (
    <>
      <h1 class="unseen">{title}</h1>
      <div class={hasLightTable(profile.settings.now.value) ? 'table-holder light' : 'table-holder'} ref={holder} />
      {table ? (
        (['menu', 'help', 'actions'] as const).map((name) => createPortal(slots[name], table.slot(name)))
      ) : (
        <div class="loading">
          {slots.menu}
          <p role="status">{t('table.dealing')}</p>
        </div>
      )}
    </>
  );
}
