import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { Session } from '../../app/session.ts';
import { type OnDialog, PlayScreen } from '../../play/play-screen.tsx';
import type { BeforeAid } from '../../play/undo-and-hint.tsx';
import { skillAt } from '../../profile/journey.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { opponentAt } from '../../ui/faces/opponents.ts';
import { Question } from '../../ui/question.tsx';
import { Aims, Twists } from './aims.tsx';
import type { Attempt } from './attempt.ts';
import { Earned, useNextSteps } from './earned.tsx';
import type { StageMode } from './mode.ts';
import { Star } from './star.tsx';

function Progress({ attempt }: { attempt: Attempt }) {
  const { t } = useApp();
  const helped = attempt.helped();
  const soFar = (_: number, count?: number) =>
    count === undefined || helped ? undefined : t('journey.soFar', { count });
  return (
    <>
      <Aims stage={attempt.stage} mark={attempt.mark()} feats={attempt.featsSoFar()} note={soFar} />
      <p class="aside">{t(helped ? 'journey.help.used' : 'journey.help.rule')}</p>
    </>
  );
}

function AimsDialog({ attempt, onClose }: { attempt: Attempt; onClose(): void }) {
  const { t, tryText } = useApp();
  const { game, number, stage } = attempt;
  const resume = (
    <Button main onClick={onClose}>
      {t('home.play')}
    </Button>
  );
  return (
    <Dialog title={t('journey.stage', { count: number })} onClose={onClose} footer={resume}>
      <div class="tip-line">
        <Face face={opponentAt(skillAt(number))} />
        <p class="tip">{tryText(`journey.tip.${game}.${number}`)}</p>
      </div>
      <Twists stage={stage} />
      <Progress attempt={attempt} />
    </Dialog>
  );
}

function AimsButton({ mode: { attempt, introduced }, onDialog }: { mode: StageMode; onDialog: OnDialog }) {
  const label = useApp().t('journey.aims');
  const open = () => onDialog(<AimsDialog attempt={attempt} onClose={() => onDialog(null)} />);
  useLayoutEffect(() => {
    if (!introduced.value) open();
    introduced.value = true;
  }, []);
  return (
    <button type="button" class="button icon" aria-label={label} title={label} onClick={open}>
      <Star won />
    </button>
  );
}

/** Undo and Hint are there for whoever needs them, at the price of the second star and the third. */
export function StageScreen({ session }: { session: Session<StageMode> }) {
  const { t, open, reset } = useApp();
  const { attempt } = session.mode;
  const { game, number } = attempt;

  const aids: BeforeAid = (answer) => {
    const hasAllStars = attempt.mark() === 7;
    if (hasAllStars) attempt.takeHelp();
    if (attempt.helped()) return null;
    function takeHelp() {
      attempt.takeHelp();
      answer(true);
    }
    return (
      <Question
        title={t('journey.help.title')}
        line={t('journey.help.used')}
        safe={{ text: t('journey.help.no'), run: () => answer(false) }}
        other={{ text: t('journey.help.yes'), run: takeHelp }}
      />
    );
  };

  function restart() {
    attempt.giveUp(session.table.record());
    open({ name: 'stage', game, stage: number, how: 'again' });
  }

  const top = (
    <>
      <Progress attempt={attempt} />
      <Button onClick={restart}>{t('journey.restart')}</Button>
    </>
  );
  return (
    <PlayScreen
      {...{ session, aids }}
      note={t('journey.stage', { count: number })}
      help={(onDialog) => <AimsButton mode={session.mode} onDialog={onDialog} />}
      menu={{ top }}
      exit={<Button onClick={() => reset({ name: 'road', game })}>{t('journey.road')}</Button>}
      score={{ top: <Earned attempt={attempt} />, ...useNextSteps(attempt) }}
    />
  );
}
