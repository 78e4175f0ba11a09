import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    settings: object;
    'carry-over': object;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    settings: typeof import('../../locales/en/settings.json');
  }
}

function SettingsButton() {
  const { t, open } = useApp();
  return <IconButton icon="settings" label={t('home.settings')} onClick={() => open({ name: 'settings' })} />;
}

/** An installed app that has a store of its own starts empty, which looks as if all progress had been lost. */
function CarryOverButton() {
  const { t, platform, profile, open } = useApp();
  if (platform.storeOf !== 'app' || !profile.isEmpty()) return null;
  return <Button onClick={() => open({ name: 'carry-over' })}>{t('home.carry')}</Button>;
}

export default {
  name: 'settings',
  routes: { settings: 'dialog', 'carry-over': 'dialog' },
  parts: { homeButton: SettingsButton, homePanel: CarryOverButton },
  load: () => import('./settings.tsx'),
  preloads: true,
} satisfies Feature;
