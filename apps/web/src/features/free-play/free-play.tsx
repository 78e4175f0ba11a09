import { preloadTable } from '@skiptable/table';
import { useLayoutEffect } from 'preact/hooks';
import { type App, useApp } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import { GameList } from '../../app/game-list.tsx';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { type Route, sharedGame } from '../../app/routes.ts';
import { Slot } from '../../app/slot.tsx';
import type { AppGame } from '../../games/app-game.ts';
import { GAMES } from '../../games/registry.ts';
import { causeOf, checkShared } from '../../games/shared-game.ts';
import { unpack } from '../../platform/packing.ts';
import { createSession } from '../../play/session.ts';
import { Button } from '../../ui/button.tsx';
import { GameScreen } from './game-screen.tsx';
import { freeMode } from './mode.ts';
import { UnfinishedDialog } from './unfinished-dialog.tsx';

function TogetherDialog() {
  const { t, replace, features } = useApp();
  const buttons = (game: AppGame) => (
    <>
      <Button main onClick={() => replace({ name: 'setup', game: game.game.id, together: true })}>
        {t('home.together.here')}
      </Button>
      <Slot name="togetherGame" props={{ game }} />
    </>
  );
  const lines = [t('together.here.line'), features.fills('togetherGame') ? t('together.online.line') : []];
  return (
    <RouteDialog title={t('home.together')}>
      <Slot name="together" props={{}} />
      <p class="aside">{lines.flat().join(' ')}</p>
      <GameList games={GAMES} buttons={buttons} />
      <Slot name="togetherEnd" props={{}} />
    </RouteDialog>
  );
}

/** Gives way to the game that a link holds, or else to the screen before and the reason. */
function OpenLink({ route }: { route: Route<'link'> }) {
  const app = useApp();
  useLayoutEffect(() => {
    try {
      const game = sharedGame(checkShared(unpack(route.packed)));
      app.notices.dismissTemporary();
      app.reset(game);
    } catch (error) {
      app.goBack();
      app.notices.addTemporary(() => app.t('file.refused', { cause: causeOf(error, app) }));
    }
  }, [route]);
  return null;
}

// Phaser comes behind the home screen too. If that fails, the table asks again.
preloadTable().catch(() => {});

export default (app: App): FeatureCode => ({
  pages: {
    game: { createSession: (route: Route<'game'>) => createSession(freeMode(route, app), app), Table: GameScreen },
    link: { Screen: OpenLink },
    unfinished: { Screen: UnfinishedDialog },
    together: { Screen: TogetherDialog },
  },
});
