import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Words } from '../../games/journey/words/words.ts';
import { Button } from '../../kit/button.tsx';
import { opponentAt } from '../../kit/cast/cast.ts';
import { Face } from '../../kit/cast/face.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { LateStyle } from '../../kit/late-style.tsx';
import { skillAt } from '../../profile/journey.ts';
import { type Services, stageTicket } from '../mode.ts';
import { Aims, Twists } from './aims.tsx';
import type { Attempt } from './attempt.ts';
import css from './stage.css?inline';
import { Star } from './star.tsx';

export interface StageProps {
  readonly services: Services;
  readonly attempt: Attempt;
  readonly words: Words;
}

export const StageStyle = () => <LateStyle css={css} />;

function Progress({ attempt, words }: StageProps) {
  const helped = attempt.helped();
  const soFar = (_: number, count?: number) =>
    count === undefined || helped ? undefined : words.say('soFar', { count });
  return (
    <>
      <StageStyle />
      <Aims words={words} stage={attempt.stage} mark={attempt.mark()} feats={attempt.featsSoFar()} note={soFar} />
      <p class="aside">{words.say(helped ? 'help.used' : 'help.rule')}</p>
    </>
  );
}

function AimsDialog({ onClose, ...props }: StageProps & { onClose(): void }) {
  const { attempt, words, services } = props;
  const resume = (
    <Button main onClick={onClose}>
      {services.t('home.play')}
    </Button>
  );
  return (
    <Dialog title={words.say('stage', { count: attempt.number })} onClose={onClose} footer={resume}>
      <div class="tip-line">
        <Face face={opponentAt(skillAt(attempt.number))} />
        <p class="tip">{words.tip(attempt.game, attempt.number)}</p>
      </div>
      <Twists words={words} stage={attempt.stage} />
      <Progress {...props} />
    </Dialog>
  );
}

interface ButtonProps extends StageProps {
  /** Until the player has seen what the stage is, its dialog opens by itself. */
  readonly introduced: Signal<boolean>;
  onDialog(dialog: ComponentChildren): void;
}

export function AimsButton({ onDialog, introduced, ...props }: ButtonProps) {
  const label = props.words.say('aims');
  const open = () => onDialog(<AimsDialog {...props} onClose={() => onDialog(null)} />);
  useLayoutEffect(() => {
    if (!introduced.value) open();
    introduced.value = true;
  }, []);
  return (
    <>
      <button type="button" class="button icon" aria-label={label} title={label} onClick={open}>
        <Star won />
      </button>
      <StageStyle />
    </>
  );
}

export function StageMenu(props: StageProps) {
  const { services, attempt, words } = props;
  return (
    <>
      <Progress {...props} />
      <Button onClick={() => services.go(stageTicket(attempt.game, attempt.number, 'again'))}>
        {words.say('restart')}
      </Button>
    </>
  );
}

export function HelpQuestion({ words: { say }, onAnswer }: StageProps & { onAnswer(goAhead: boolean): void }) {
  const buttons = (
    <>
      <Button main onClick={() => onAnswer(false)}>
        {say('help.no')}
      </Button>
      <Button onClick={() => onAnswer(true)}>{say('help.yes')}</Button>
    </>
  );
  return (
    <Dialog title={say('help.title')} class="slim" onClose={() => onAnswer(false)} footer={buttons}>
      <p>{say('help.used')}</p>
    </Dialog>
  );
}
