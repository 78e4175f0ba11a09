import { appGame } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { wait } from '../../kit/wait.ts';
import { NEWCOMERS_SETUP } from '../../profile/setups.ts';
import type { Mode, Services, Ticket } from '../mode.ts';

const THINKING_MS = 400;

/** A short game on the real table, in which each move is shown and explained. */
export function lessonMode(ticket: Extract<Ticket, { mode: 'lesson' }>, { t, go, goHome, profile }: Services): Mode {
  const { position, options, steps, closing } = appGame(ticket.game).lesson;
  const choice = { game: ticket.game, seats: NEWCOMERS_SETUP.seats, options };

  const buttons = () => (
    <>
      <Button main onClick={() => go({ mode: 'free', choice })}>
        {t('lesson.play')}
      </Button>
      <Button onClick={goHome}>{t('menu.home')}</Button>
    </>
  );

  return {
    aided: false,
    // It teaches the way that works for every move.
    twoTaps: true,
    pauses: true,
    announced: false,
    sit: (table) => void table.send({ type: 'start', choice: { ...choice, position }, undo: false }),
    ticket: () => ticket,
    async think({ moves }, signal) {
      await wait(THINKING_MS * profile.settings.pace.value, signal);
      return [steps[moves]?.move ?? ''];
    },
    guide({ moves }) {
      const step = steps[moves];
      return step?.say && { move: step.move, text: t(step.say) };
    },
    ending: () => (
      <Dialog unasked title={t('lesson.done')} class="score" footer={buttons()}>
        <p>{t(closing)}</p>
      </Dialog>
    ),
  };
}
