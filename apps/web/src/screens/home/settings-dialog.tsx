import { useRef } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { FacePicker } from '../../kit/cast/face-picker.tsx';
import { OWN_FACES } from '../../kit/cast/faces.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { useOnline } from '../../modes/online/online.ts';
import { branding } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { loadProgress } from '../../profile/progress/load.ts';
import { readFile } from '../../profile/sharing.ts';
import { useApp } from '../app.ts';
import { download } from '../download.ts';
import { SettingsFields } from '../settings-fields.tsx';

function FileFields() {
  const { t, open, platform, profile, fetchLate } = useApp();
  const chooser = useRef<HTMLInputElement>(null);
  const chooseFile = () => chooser.current?.click();

  async function save() {
    const { formatProgress } = await fetchLate(loadProgress);
    download(`${branding.title} progress`, formatProgress(profile));
  }

  async function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) await open(() => readFile(file));
    input.value = '';
  }

  return (
    <>
      <h3>{t('progress.title')}</h3>
      <p class="aside">{t('progress.line')}</p>
      <div class="row">
        {allows(platform, 'downloads') && <Button onClick={save}>{t('progress.save')}</Button>}
        <Button onClick={chooseFile}>{t('progress.load')}</Button>
        <Button onClick={chooseFile}>{t('home.open')}</Button>
      </div>
      <input ref={chooser} type="file" hidden onChange={onFile} />
    </>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const app = useApp();
  const { t, platform, profile, choose } = app;
  const online = useOnline();
  const { face = OWN_FACES[0] } = profile.settings.now.value;
  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <h3>{t('settings.face')}</h3>
      <FacePicker label={t('settings.face')} faces={OWN_FACES} value={face} onChange={(face) => choose({ face })} />
      <SettingsFields />
      {online && <h3>{t('online.title')}</h3>}
      {online && <online.Wishes services={app} />}
      {allows(platform, 'uploads') && <FileFields />}
    </Dialog>
  );
}
