import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import { LoadFeature } from '../../app/slot.tsx';
import { Button } from '../../ui/button.tsx';
import { PlayerSwitch } from './player-switch.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    players: object;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    players: typeof import('../../locales/en/players.json');
  }
}

function PlayersButton() {
  const { t, open } = useApp();
  return <Button onClick={() => open({ name: 'players' })}>{t('home.players.title')}</Button>;
}

const Placeholder = () => useApp().profile.players.all.value.length > 1 && <LoadFeature feature="players" />;

export default {
  name: 'players',
  routes: { players: 'dialog' },
  parts: { homePanel: PlayerSwitch, settings: PlayersButton, score: Placeholder },
  load: () => import('./players.tsx'),
} satisfies Feature;
