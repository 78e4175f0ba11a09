import { formatRecord, type GameRecord } from '@skiptable/engine';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { CopyField } from '../kit/copy-field.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { gameTitle } from '../platform/branding.ts';
import { allows, type Platform } from '../platform/platform.ts';
import { pack } from '../profile/sharing.ts';
import { useApp } from './app.ts';
import { download } from './download.ts';

/** Whether this place has a way to share a game. */
export const canShare = (platform: Platform) =>
  allows(platform, 'sharing') && (platform.link !== undefined || allows(platform, 'downloads'));

export function ShareDialog({ record, onClose }: { record: GameRecord; onClose(): void }) {
  const { t, platform, notices } = useApp();
  const [link, setLink] = useState('');
  useEffect(() => {
    if (platform.link) pack(record).then(platform.link).then(setLink, notices.addFault);
  }, []);
  const save = async () => download(gameTitle(record.game), formatRecord(record));

  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      {platform.link && (
        <>
          <p>{t('share.line')}</p>
          <CopyField text={link} label={t('share.link')} action={t('share.copy')} />
        </>
      )}
      {allows(platform, 'downloads') && (
        <Button onClick={() => save().catch(notices.addFault)}>{t('share.file')}</Button>
      )}
    </Dialog>
  );
}
