import { useApp } from '../../app/app.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { FileButtons } from './file-buttons.tsx';

/** For somebody who has just installed the app, and finds nothing of what they had in Safari. */
export function CarryOverDialog() {
  const { t, profile, goHome } = useApp();
  const footer = profile.isEmpty() ? (
    <FileButtons main texts={[t('progress.load')]} />
  ) : (
    <Button main onClick={goHome}>
      {t('home.continue')}
    </Button>
  );
  return (
    <RouteDialog title={t('carry.title')} footer={footer}>
      <p>{t('carry.why')}</p>
      <ol class="steps">
        <li>{t('carry.open', { address: location.host + location.pathname.replace(/\/$/, '') })}</li>
        <li>{t('carry.save', { settings: t('home.settings'), save: t('progress.save') })}</li>
        <li>{t('carry.load', { load: t('progress.load') })}</li>
      </ol>
    </RouteDialog>
  );
}
