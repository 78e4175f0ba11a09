import { signal } from '@preact/signals';
import { type Words, watchWords } from '../../games/journey/words/words.ts';
import { Button } from '../../kit/button.tsx';
import { createAutosave } from '../autosave.ts';
import { type Mode, type Services, stageTicket, type Ticket } from '../mode.ts';
import { createAttempt } from './attempt.ts';
import { Earned, Onward } from './earned.tsx';
import { AimsButton, HelpQuestion, StageMenu } from './in-play.tsx';

/** Undo and Hint are there for whoever needs them, at the price of the second star and the third. */
export function stageMode({ road, stage, how }: Extract<Ticket, { mode: 'journey' }>, services: Services): Mode {
  const attempt = createAttempt(services.profile, road, stage, how === 'again');
  const autosave = createAutosave(services, road, { id: attempt.id }, true, attempt.saves);
  const introduced = signal(how !== 'next');
  const spoken = signal<Words | null>(null);
  const parts = () => spoken.value && { services, attempt, words: spoken.value };
  /** Nothing is drawn before the deal, which waits for the words. */
  const draw = <T,>(part: (props: NonNullable<ReturnType<typeof parts>>) => T) => {
    const props = parts();
    return props && part(props);
  };

  return {
    aided: true,
    pauses: true,
    announced: true,
    countsAs: attempt.id,
    handicap: attempt.stage.handicap,
    sit(table) {
      const stopWatching = autosave.watch();
      const stopWords = watchWords(services, (words) => {
        const dealt = spoken.peek() !== null;
        spoken.value = words;
        if (!dealt) table.send(attempt.opening());
      });
      return () => {
        stopWatching();
        stopWords();
      };
    },
    ticket: () => stageTicket(road, stage),
    save: autosave.save,
    finished: attempt.finish,
    note: () => spoken.value?.say('stage', { count: stage }) ?? '',
    help: (onDialog) => draw((props) => <AimsButton {...props} {...{ onDialog, introduced }} />),
    beforeAid(answer) {
      const hasAllStars = attempt.mark() === 7;
      if (hasAllStars) attempt.takeHelp();
      if (attempt.helped()) return null;
      function onAnswer(goAhead: boolean) {
        if (goAhead) attempt.takeHelp();
        answer(goAhead);
      }
      return draw((props) => <HelpQuestion {...props} onAnswer={onAnswer} />);
    },
    menu: () => draw((props) => <StageMenu {...props} />),
    exit: () => draw(({ words }) => <Button onClick={services.goBack}>{words.say('road')}</Button>),
    earned: () => draw((props) => <Earned {...props} />),
    onward: () => draw((props) => <Onward {...props} />),
  };
}
