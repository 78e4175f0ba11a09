import { Dialog } from '../../kit/dialog.tsx';
import { type Sitting, useApp } from '../app.ts';

/** A seat at a table that has no match yet. */
export function LobbyScreen({ sitting }: { sitting: Sitting }) {
  const { t, goHome } = useApp();
  return (
    <main>
      <h1 class="unseen">{t('online.title')}</h1>
      {sitting.mode.company?.value?.lobby() ?? <Dialog title={t('online.connecting')} class="slim" onClose={goHome} />}
    </main>
  );
}
