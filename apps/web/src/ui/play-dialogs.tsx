import { goHome, start } from '../app/begin.ts';
import { table } from '../app/session.ts';
import { choiceOf, FIRST_SEATS } from '../app/setups.ts';
import { sitting } from '../app/sitting.ts';
import { t } from '../i18n/translate.ts';
import { online } from '../online/offer.ts';
import { at } from '../table/geometry.ts';
import type { TableGame } from '../table/table-game.ts';
import type { Controls } from '../table/use-controls.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { PauseMenu } from './pause-menu.tsx';
import type { PlayProps } from './plates.ts';
import { RulesDialog } from './rules-dialog.tsx';
import { ScoreDialog } from './score-dialog.tsx';

/** A dialog that the player has asked for. */
export type Opened = 'menu' | 'rules' | 'emotes' | null;

type Props = PlayProps & {
  readonly ui: TableGame;
  readonly names: readonly string[];
  readonly controls: Controls;
  readonly opened: Opened;
  onOpen(dialog: Opened): void;
};

function LessonEnd({ ui }: { ui: TableGame }) {
  const buttons = (
    <>
      <Button main onClick={() => start(choiceOf(ui.game, { seats: FIRST_SEATS, options: ui.lesson.options ?? {} }))}>
        {t('lesson.play')}
      </Button>
      <Button onClick={goHome}>{t('menu.home')}</Button>
    </>
  );
  return (
    <Dialog title={t('lesson.done')} class="score" footer={buttons}>
      <p>{t(ui.lesson.closing)}</p>
    </Dialog>
  );
}

function Handover({ name }: { name: string }) {
  const buttons = (
    <>
      <Button main spot="ready" onClick={() => table.send({ type: 'ready' })}>
        {t('handover.ready')}
      </Button>
      <Button onClick={() => table.send({ type: 'pause' })}>{t('menu.open')}</Button>
    </>
  );
  return (
    <Dialog title={t('handover.title', { name })} class="slim high" footer={buttons}>
      <p>{t('handover.line')}</p>
    </Dialog>
  );
}

function NumberPicker({ moves, controls }: { moves: readonly string[]; controls: Controls }) {
  return (
    <Dialog title={t('table.number')} class="number-picker clear high" onClose={controls.unpick}>
      <div class="numbers">
        {moves.map((move) => {
          const number = move.split('=')[1];
          return (
            <Button key={move} main spot={`n${number}`} onClick={() => controls.move(move)}>
              {number}
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}

/** The one dialog that the table's phase calls for, if any. */
export function PlayDialogs({ phase, match, update, ui, names, controls, opened, onOpen }: Props) {
  const close = () => onOpen(null);
  if (opened === 'rules') return <RulesDialog ui={ui} onClose={close} />;
  if (opened === 'emotes') return <>{online.get()?.emotes(close)}</>;
  if (opened === 'menu' || phase === 'paused') return <PauseMenu onRules={() => onOpen('rules')} onResume={close} />;
  if (!update) return null;
  if (phase === 'scoring' || phase === 'over') {
    return sitting.get().kind === 'lesson' ? <LessonEnd ui={ui} /> : <ScoreDialog {...{ ui, match, update, names }} />;
  }
  if (phase === 'handover') return <Handover name={at(names, update.turn)} />;
  if (controls.asking) return <NumberPicker moves={controls.asking} controls={controls} />;
  if (controls.peek === null) return null;
  return (
    <Dialog title={at(names, controls.peek)} onClose={controls.closePeek}>
      {ui.piles?.(update.view, controls.peek)}
    </Dialog>
  );
}
