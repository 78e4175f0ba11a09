import { Button } from '../../kit/button.tsx';
import { branding } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { loadProgress } from '../../profile/progress/load.ts';
import { useApp } from '../app.ts';
import { download } from '../download.ts';

export function ProgressFields({ onLoad }: { onLoad(): void }) {
  const { t, platform, profile, fetchLate } = useApp();

  async function save() {
    const { formatProgress } = await fetchLate(loadProgress);
    download(`${branding.title} progress`, formatProgress(profile));
  }

  return (
    <>
      <h3>{t('progress.title')}</h3>
      <p class="aside">{t('progress.line')}</p>
      <div class="row">
        {allows(platform, 'downloads') && <Button onClick={save}>{t('progress.save')}</Button>}
        <Button onClick={onLoad}>{t('progress.load')}</Button>
      </div>
    </>
  );
}
