import type { TableSettings } from '@skiptable/table';
import { type App, useApp } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import { afterQuestion, isQuestionDue } from '../../app/question.ts';
import { gameOfSetup, type Route } from '../../app/routes.ts';
import type { Session } from '../../app/session.ts';
import { homeSetup } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import { PlayScreen } from '../../play/play-screen.tsx';
import { Celebration } from '../../play/score/celebration.tsx';
import { createSession } from '../../play/session.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { faceUrl } from '../../ui/faces/face.tsx';
import { OWN_FACES } from '../../ui/faces/faces.ts';
import { IconButton } from '../../ui/icon.tsx';
import { type GuideMode, guideMode } from './mode.ts';

function playForReal({ profile, reset }: App, game: string) {
  profile.of(game).experience.learnRules();
  reset(afterQuestion(profile, game, gameOfSetup(game, homeSetup(appGame(game), profile))));
}

function Ending({ game, script }: GuideMode) {
  const app = useApp();
  const { t, profile, features, reset, goHome } = app;
  const startJourney = () =>
    reset({ name: 'road', game }, ...(isQuestionDue(profile, game) ? [{ name: 'question', game } as const] : []));
  const buttons = (
    <>
      <Button main spot="next" onClick={() => playForReal(app, game)}>
        {t('guide.play')}
      </Button>
      {features.ownerOf('road') && <Button onClick={startJourney}>{t('guide.journey')}</Button>}
    </>
  );
  const home = <IconButton icon="home" label={t('menu.home')} onClick={goHome} />;
  return (
    <Dialog unasked title={t('score.youWin')} class="score won" tool={home} footer={buttons}>
      <Celebration faces={[profile.settings.now.value.face ?? OWN_FACES[0]]} />
      <p>{t(script.closing)}</p>
    </Dialog>
  );
}

function GuideScreen({ session }: { session: Session<GuideMode> }) {
  const app = useApp();
  const { game, script } = session.mode;
  const { phase, update } = session.snapshot.value;
  // A line stays for as long as its move is being shown.
  const made = (update?.moves ?? 0) - Number(phase === 'animating');
  const step = script.steps[made] ?? script.steps.at(-1);
  const settings: TableSettings = {
    prompt: { text: step ? app.t(step.say) : '', tone: 'advice', face: faceUrl('mouse', 'glad') },
    arrows: phase === 'input' && step ? [step.move] : [],
    closeUp: script.closeUp,
    finger: true,
    taps: 'two',
    endButton: false,
  };
  const skip = () => (
    <Button spot="skip" onClick={() => playForReal(app, game)}>
      {app.t('guide.skip')}
    </Button>
  );
  return (
    <PlayScreen
      session={session}
      guide={{ settings, onlyMove: ({ moves }) => script.steps[moves]?.move }}
      actions={skip}
      ending={<Ending {...session.mode} />}
    />
  );
}

export default (app: App): FeatureCode => ({
  pages: {
    guide: { createSession: (route: Route<'guide'>) => createSession(guideMode(route, app), app), Table: GuideScreen },
  },
});
