import { useState } from 'preact/hooks';
import { goHome, rematch } from '../app/begin.ts';
import { table } from '../app/session.ts';
import { sitting } from '../app/sitting.ts';
import { t } from '../i18n/translate.ts';
import { online } from '../online/offer.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { SettingsFields } from './settings-fields.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function PauseMenu({ onRules, onResume }: { onRules(): void; onResume(): void }) {
  const [sharing, setSharing] = useState(false);
  const room = online.get();
  const record = sitting.get().kind === 'free' ? table.record() : null;
  const buttons = (
    <>
      <Button main onClick={onResume}>
        {t('menu.resume')}
      </Button>
      <Button onClick={goHome}>{t(room ? 'online.leave' : 'menu.home')}</Button>
    </>
  );
  return (
    <>
      <Dialog title={t(room ? 'menu.open' : 'menu.title')} onClose={onResume} footer={buttons}>
        {room?.menu()}
        <div class="row">
          <Button onClick={onRules}>{t('rules.title')}</Button>
          {record && <Button onClick={rematch}>{t('menu.restart')}</Button>}
          {record && <Button onClick={() => setSharing(true)}>{t('share.title')}</Button>}
        </div>
        <SettingsFields />
      </Dialog>
      {record && sharing && <ShareDialog record={record} onClose={() => setSharing(false)} />}
    </>
  );
}
