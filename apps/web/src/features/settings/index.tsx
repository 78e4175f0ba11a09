import { type App, useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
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
function offerToCarryOver({ platform, profile, notices, t, open }: App) {
  if (platform.storeOf !== 'app' || !profile.isEmpty()) return;
  function run() {
    notices.dismissTemporary();
    open({ name: 'carry-over' });
  }
  notices.add({ text: () => t('home.carry'), temporary: true, action: { text: () => t('home.carry.how'), run } });
}

export default {
  name: 'settings',
  routes: { settings: 'dialog', 'carry-over': 'dialog' },
  parts: { homeButton: SettingsButton },
  load: () => import('./settings.tsx'),
  preloads: true,
  onLaunch: offerToCarryOver,
} satisfies Feature;
