import { useRef } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { Slot } from '../../app/slot.tsx';
import { branding } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { download } from '../../play/download.ts';
import { SettingsFields } from '../../play/settings-fields.tsx';
import { formatProgress } from '../../profile/progress/progress.ts';
import { Button } from '../../ui/button.tsx';
import { FacePicker } from '../../ui/faces/face-picker.tsx';
import { OWN_FACES } from '../../ui/faces/faces.ts';
import { openFile } from './open-file.ts';

function FileFields() {
  const app = useApp();
  const { t, platform, profile } = app;
  const chooser = useRef<HTMLInputElement>(null);
  const chooseFile = () => chooser.current?.click();
  const save = () => download(`${branding.title} progress`, formatProgress(profile));

  async function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) await openFile(app, file);
    input.value = '';
  }

  return (
    <>
      <h3>{t('progress.title')}</h3>
      <p class="aside">{t('progress.line')}</p>
      <div class="row">
        {allows(platform, 'downloads') && <Button onClick={save}>{t('progress.save')}</Button>}
        <Button onClick={chooseFile}>{t('progress.load')}</Button>
        <Button onClick={chooseFile}>{t('settings.open')}</Button>
      </div>
      <input ref={chooser} type="file" hidden onChange={onFile} />
    </>
  );
}

function SettingsDialog() {
  const { t, platform, profile, choose } = useApp();
  const { face = OWN_FACES[0] } = profile.settings.now.value;
  return (
    <RouteDialog title={t('home.settings')}>
      <h3>{t('settings.face')}</h3>
      <FacePicker label={t('settings.face')} faces={OWN_FACES} value={face} onChange={(face) => choose({ face })} />
      <SettingsFields />
      <Slot name="settings" props={{}} />
      {allows(platform, 'uploads') && <FileFields />}
    </RouteDialog>
  );
}

export default (): FeatureCode => ({ pages: { settings: { Screen: SettingsDialog } } });
