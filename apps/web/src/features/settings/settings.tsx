import { useApp } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { Slot } from '../../app/slot.tsx';
import { allows } from '../../platform/platform.ts';
import { SettingsFields } from '../../play/settings-fields.tsx';
import { FacePicker } from '../../ui/faces/face-picker.tsx';
import { OWN_FACES } from '../../ui/faces/faces.ts';
import { CarryOverDialog } from './carry-over.tsx';
import { ProgressFields } from './progress-fields.tsx';
import styles from './settings.css?inline';

function SettingsDialog() {
  const { t, platform, profile, choose } = useApp();
  const { face = OWN_FACES[0] } = profile.settings.now.value;
  return (
    <RouteDialog title={t('home.settings')}>
      <SettingsFields />
      <h3>{t('settings.face')}</h3>
      <FacePicker label={t('settings.face')} faces={OWN_FACES} value={face} onChange={(face) => choose({ face })} />
      <Slot name="settings" props={{}} />
      {allows(platform, 'uploads') && <ProgressFields />}
    </RouteDialog>
  );
}

export default (): FeatureCode => ({
  pages: { settings: { Screen: SettingsDialog }, 'carry-over': { Screen: CarryOverDialog } },
  styles,
});
