import type { Update } from '@skiptable/machines';
import { type App, useApp } from '../../app/app.ts';
import { byGame, type FeatureCode } from '../../app/feature.ts';
import { GameList } from '../../app/game-list.tsx';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { newGame, type Route } from '../../app/routes.ts';
import type { Mode, Session } from '../../app/session.ts';
import type { AppGame } from '../../games/app-game.ts';
import { GAMES } from '../../games/registry.ts';
import { PlayScreen } from '../../play/play-screen.tsx';
import { createSession } from '../../play/session.ts';
import { NEWCOMERS_SETUP } from '../../profile/setups.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { wait } from '../../ui/wait.ts';
import type { Lesson } from './script.ts';

const LESSONS = byGame(import.meta.glob<Lesson>('./games/*/lesson.ts', { eager: true, import: 'lesson' }));
const THINKING_MS = 400;

function Lessons() {
  const { t, replace } = useApp();
  const buttons = ({ game }: AppGame) => (
    <Button main onClick={() => replace({ name: 'lesson', game: game.id })}>
      {t('home.learn')}
    </Button>
  );
  return (
    <RouteDialog title={t('home.learn')}>
      <p class="aside">{t('lesson.line')}</p>
      <GameList games={GAMES.filter(({ game }) => LESSONS[game.id])} buttons={buttons} />
    </RouteDialog>
  );
}

/** A short game on the real table, in which each move is shown and explained. */
function lessonMode(route: Route<'lesson'>, { profile }: App) {
  const { game, record } = route;
  const lesson = LESSONS[game];
  if (!lesson) throw new Error(`${game} has no lesson`);
  const choice = { game, seats: NEWCOMERS_SETUP.seats, options: lesson.options };
  const deal = { ...choice, position: lesson.position };
  const mode: Mode = {
    pauses: true,
    tellsHost: false,
    start: (table) =>
      void table.send(record ? { type: 'load', record, undo: false } : { type: 'start', choice: deal, undo: false }),
    place: (now) => ({ route: { ...route, record: now } }),
    async think({ moves }, signal) {
      await wait(THINKING_MS * profile.settings.pace.value, signal);
      return [lesson.steps[moves]?.move ?? ''];
    },
  };
  return { ...mode, lesson, choice };
}

function LessonScreen({ session }: { session: Session<ReturnType<typeof lessonMode>> }) {
  const { t, open, goHome } = useApp();
  const { lesson, choice } = session.mode;

  function guide({ moves }: Update) {
    const step = lesson.steps[moves];
    return step?.say && { move: step.move, text: t(step.say) };
  }

  const buttons = (
    <>
      <Button main onClick={() => open(newGame(choice))}>
        {t('lesson.play')}
      </Button>
      <Button onClick={goHome}>{t('menu.home')}</Button>
    </>
  );
  const ending = (
    <Dialog unasked title={t('lesson.done')} class="score" footer={buttons}>
      <p>{t(lesson.closing)}</p>
    </Dialog>
  );
  return <PlayScreen {...{ session, guide, ending }} />;
}

export default (app: App): FeatureCode => ({
  pages: {
    lessons: { Screen: Lessons },
    lesson: {
      createSession: (route: Route<'lesson'>) => createSession(lessonMode(route, app), app),
      Table: LessonScreen,
    },
  },
});
