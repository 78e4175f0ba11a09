import { type App, useApp } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import { GameList } from '../../app/game-list.tsx';
import { RouteDialog } from '../../app/route-dialog.tsx';
import type { Route } from '../../app/routes.ts';
import type { Session } from '../../app/session.ts';
import { Slot } from '../../app/slot.tsx';
import { useToday } from '../../app/use-today.ts';
import type { AppGame } from '../../games/app-game.ts';
import { GAMES } from '../../games/registry.ts';
import { dailyTitle } from '../../play/daily-title.ts';
import { PlayScreen } from '../../play/play-screen.tsx';
import { createSession } from '../../play/session.ts';
import { Button } from '../../ui/button.tsx';
import { Calendar } from './calendar.tsx';
import styles from './daily.css?inline';
import { DailyButtons } from './daily-buttons.tsx';
import { ShareResult } from './daily-dialog.tsx';
import { dailyMode } from './mode.ts';
import { opponentName } from './opponents.ts';

function Today() {
  const app = useApp();
  const date = useToday(app.visible.value);
  const buttons = (game: AppGame) => (
    <>
      <DailyButtons app={app} game={game.game.id} date={date} />
      <Slot name="today" props={{ game }} />
    </>
  );
  return (
    <RouteDialog title={app.t('home.today')}>
      <p class="aside">{app.t('daily.tomorrow')}</p>
      <GameList games={GAMES} buttons={buttons} beneath={({ game }) => <Calendar game={game.id} date={date} />} />
    </RouteDialog>
  );
}

function DailyScreen({ session }: { session: Session<ReturnType<typeof dailyMode>> }) {
  const app = useApp();
  const { game, date, gentle } = session.mode;
  const { dailies } = app.profile.of(game);
  const offersGentle = !gentle && !dailies.resultOf({ date })?.won && !dailies.resultOf({ date, gentle: true });
  const afterMatch = (
    <>
      {offersGentle && (
        <Button main onClick={() => app.open({ name: 'daily', game, date, gentle: true })}>
          {app.t('daily.tryGentle', { name: opponentName(app.t, true) })}
        </Button>
      )}
      <ShareResult {...{ app, game }} deal={{ date, gentle }} main={!offersGentle} />
    </>
  );
  const top = <Calendar {...{ game, date }} />;
  return <PlayScreen session={session} note={dailyTitle(app, date)} score={{ top, afterMatch }} />;
}

export default (app: App): FeatureCode => ({
  pages: {
    today: { Screen: Today },
    daily: { createSession: (route: Route<'daily'>) => createSession(dailyMode(route, app), app), Table: DailyScreen },
  },
  styles,
});
