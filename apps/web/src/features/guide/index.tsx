import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import type { Carried } from '../../app/routes.ts';
import { GAMES } from '../../games/registry.ts';
import { gameTitle } from '../../platform/branding.ts';
import { Button } from '../../ui/button.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    guide: { game: string } & Carried;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    guide: typeof import('../../locales/en/guide.json');
  }
}

/** Only the files' names are used, so none of them is in the first script. */
const SCRIPTS = Object.keys(import.meta.glob('./games/*/script.ts'));

const hasGuide = (game: string) => SCRIPTS.includes(`./games/${game}/script.ts`);

function GuideButtons() {
  const { t, reset } = useApp();
  const games = GAMES.map(({ game }) => game.id).filter(hasGuide);
  return (
    <div class="row">
      {games.map((game) => (
        <Button key={game} onClick={() => reset({ name: 'guide', game })}>
          {t('home.learn', { game: gameTitle(game) })}
        </Button>
      ))}
    </div>
  );
}

export default {
  name: 'guide',
  routes: { guide: 'table' },
  parts: { settings: GuideButtons },
  load: () => import('./guide.tsx'),
  preloads: true,
  firstPlay: (game, profile) =>
    hasGuide(game) && profile.of(game).experience.isNew() ? { name: 'guide', game } : undefined,
} satisfies Feature;
