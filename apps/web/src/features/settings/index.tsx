import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import { IconButton } from '../../ui/icon.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    settings: object;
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

export default {
  name: 'settings',
  routes: { settings: 'dialog' },
  parts: { homeButton: SettingsButton },
  load: () => import('./settings.tsx'),
  preloads: true,
} satisfies Feature;
