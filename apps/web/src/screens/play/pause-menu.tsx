import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { type Sitting, useApp } from '../app.ts';
import { SettingsFields } from '../settings-fields.tsx';
import { canShare, ShareDialog } from '../share-dialog.tsx';

export function PauseMenu({ sitting: { mode, table }, onRules }: { sitting: Sitting; onRules(): void }) {
  const { t, send, go, goHome, platform, afar } = useApp();
  const [sharing, setSharing] = useState(false);
  const record = table.record();
  const again = record && mode.again?.(record, false);
  const resume = () => send({ type: 'resume' });
  const buttons = (
    <>
      <Button main shortcut="P" onClick={resume}>
        {t('menu.resume')}
      </Button>
      {mode.exit?.() ?? <Button onClick={goHome}>{t('menu.home')}</Button>}
    </>
  );
  return (
    <>
      <Dialog title={t(mode.pauses ? 'menu.title' : 'menu.open')} onClose={resume} footer={buttons}>
        {mode.company?.value?.menu()}
        {mode.menu?.()}
        {afar.search.value && <Button onClick={afar.search.value.stop}>{t('quick.stop')}</Button>}
        <div class="row">
          <Button onClick={onRules}>{t('rules.title')}</Button>
          {again && <Button onClick={() => go(again)}>{t('menu.restart')}</Button>}
          {again && canShare(platform) && <Button onClick={() => setSharing(true)}>{t('share.title')}</Button>}
        </div>
        <SettingsFields mode={mode} />
      </Dialog>
      {record && sharing && <ShareDialog record={record} onClose={() => setSharing(false)} />}
    </>
  );
}
