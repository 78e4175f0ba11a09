import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import { savedGame } from '../../app/routes.ts';
import { isFreeGame } from '../../profile/saves.ts';
import { Face } from '../../ui/faces/face.tsx';
import { Tile } from '../../ui/tile.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    together: object;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    'free-play': typeof import('../../locales/en/free-play.json');
  }
}

function TogetherTile() {
  const { t, open, features } = useApp();
  const line = t(features.fills('togetherGame') ? 'home.together.line' : 'home.together.here');
  return (
    <Tile title={t('home.together')} line={line} onClick={() => open({ name: 'together' })}>
      <Face face="cat" mood="glad" />
      <Face face="dog" mood="glad" />
    </Tile>
  );
}

export default {
  name: 'free-play',
  routes: { game: 'table', link: 'screen', unfinished: 'dialog', together: 'dialog' },
  parts: { homeTogether: TogetherTile },
  load: () => import('./free-play.tsx'),
  preloads: true,
  resume: (save) => (isFreeGame(save) ? savedGame(save) : undefined),
} satisfies Feature;
