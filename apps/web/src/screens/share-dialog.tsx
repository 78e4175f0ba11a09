import { formatRecord, type GameRecord } from '@skiptable/engine';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { CopyField } from '../kit/copy-field.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { gameTitle } from '../platform/branding.ts';
import { today } from '../profile/calendar.ts';
import { pack } from '../profile/sharing.ts';
import { useApp } from './app.ts';

async function download(record: GameRecord) {
  const file = new Blob([formatRecord(record)], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `${gameTitle(record.game).toLowerCase().replaceAll(' ', '-')}-${today()}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function ShareDialog({ record, onClose }: { record: GameRecord; onClose(): void }) {
  const { t, platform, notices } = useApp();
  const [link, setLink] = useState('');
  useEffect(() => {
    if (platform.link) pack(record).then(platform.link).then(setLink, notices.addFault);
  }, []);

  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      {platform.link && (
        <>
          <p>{t('share.line')}</p>
          <CopyField text={link} label={t('share.link')} action={t('share.copy')} />
        </>
      )}
      <Button onClick={() => download(record).catch(notices.addFault)}>{t('share.file')}</Button>
    </Dialog>
  );
}
