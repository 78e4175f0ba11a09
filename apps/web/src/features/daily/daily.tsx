import { type App, useApp } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import { GameList } from '../../app/game-list.tsx';
import { RouteDialog } from '../../app/route-dialog.tsx';
import type { Route } from '../../app/routes.ts';
import type { Session } from '../../app/session.ts';
import { Slot } from '../../app/slot.tsx';
import type { AppGame } from '../../games/app-game.ts';
import { GAMES } from '../../games/registry.ts';
import { dailyTitle } from '../../play/daily-title.ts';
import { PlayScreen } from '../../play/play-screen.tsx';
import { createSession } from '../../play/session.ts';
import { DailyButtons } from './daily-buttons.tsx';
import { ShareResult } from './daily-dialog.tsx';
import { dailyMode } from './mode.ts';

function Today() {
  const app = useApp();
  const buttons = (game: AppGame) => (
    <>
      <DailyButtons app={app} game={game.game.id} />
      <Slot name="today" props={{ game }} />
    </>
  );
  return (
    <RouteDialog title={app.t('home.today')}>
      <p class="aside">{app.t('daily.tomorrow')}</p>
      <GameList games={GAMES} buttons={buttons} />
    </RouteDialog>
  );
}

function DailyScreen({ session }: { session: Session<ReturnType<typeof dailyMode>> }) {
  const app = useApp();
  const { game, date } = session.mode;
  return (
    <PlayScreen
      session={session}
      note={dailyTitle(app, date)}
      score={{ afterMatch: <ShareResult {...{ app, game, date }} /> }}
    />
  );
}

export default (app: App): FeatureCode => ({
  pages: {
    today: { Screen: Today },
    daily: { createSession: (route: Route<'daily'>) => createSession(dailyMode(route, app), app), Table: DailyScreen },
  },
});
