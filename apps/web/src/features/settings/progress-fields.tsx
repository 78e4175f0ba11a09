import { useApp } from '../../app/app.ts';
import { branding } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { download } from '../../play/download.ts';
import { oneOfSeveral } from '../../profile/family.ts';
import { formatProgress } from '../../profile/file.ts';
import { Button } from '../../ui/button.tsx';
import { FileButtons } from './file-buttons.tsx';

export function ProgressFields() {
  const { t, platform, profile } = useApp();
  const own = oneOfSeveral(profile, t);
  const save = (player?: typeof own) =>
    download([branding.title, 'progress', player?.shown ?? []].flat().join(' '), formatProgress(profile, player?.id));

  return (
    <>
      <h3>{t('progress.title')}</h3>
      <p class="aside">
        {t('progress.line')} {platform.storeOf && t(`progress.apart.${platform.storeOf}`)}
      </p>
      <div class="row">
        {allows(platform, 'downloads') && (
          <>
            {own && <Button onClick={() => save(own)}>{t('progress.save.one', { name: own.shown })}</Button>}
            <Button onClick={() => save()}>{t(own ? 'progress.save.all' : 'progress.save')}</Button>
          </>
        )}
        <FileButtons texts={[t('progress.load'), t('settings.open')]} />
      </div>
    </>
  );
}
