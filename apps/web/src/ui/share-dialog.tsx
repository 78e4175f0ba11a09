import { formatRecord, type GameRecord } from '@skiptable/engine';
import { useEffect, useState } from 'preact/hooks';
import { platform } from '#platform';
import { today } from '../app/daily.ts';
import { notifyFault } from '../app/notices.ts';
import { pack } from '../app/sharing.ts';
import { gameTitle } from '../branding.ts';
import { t } from '../i18n/translate.ts';
import { Button } from './button.tsx';
import { CopyField } from './copy-field.tsx';
import { Dialog } from './dialog.tsx';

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
  const [link, setLink] = useState('');
  useEffect(() => {
    if (platform.link) pack(record).then(platform.link).then(setLink, notifyFault);
  }, []);

  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      {platform.link && (
        <>
          <p>{t('share.line')}</p>
          <CopyField text={link} label={t('share.link')} action={t('share.copy')} />
        </>
      )}
      <Button onClick={() => download(record).catch(notifyFault)}>{t('share.file')}</Button>
    </Dialog>
  );
}
