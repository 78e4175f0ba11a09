import { rematch, table } from '../app/session.ts';
import { t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import type { TableGame } from '../table/table-game.ts';
import type { Controls } from '../table/use-controls.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import type { PlayProps } from './play-screen.tsx';
import { ScoreDialog } from './score-dialog.tsx';

type Props = PlayProps & { readonly ui: TableGame; readonly names: readonly string[]; readonly controls: Controls };

function PauseMenu() {
  const resume = () => table.send({ type: 'resume' });
  return (
    <Dialog title={t('menu.title')} class="slim" onClose={resume}>
      <Button main onClick={resume}>
        {t('menu.resume')}
      </Button>
      <Button onClick={rematch}>{t('menu.restart')}</Button>
      <Button onClick={() => table.send({ type: 'quit' })}>{t('menu.home')}</Button>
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
    <Dialog title={t('handover.title', { name })} class="slim" footer={buttons}>
      <p>{t('handover.line')}</p>
    </Dialog>
  );
}

function NumberPicker({ moves, controls }: { moves: readonly string[]; controls: Controls }) {
  return (
    <Dialog title={t('table.number')} class="slim clear" onClose={controls.unpick}>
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
export function PlayDialogs({ phase, match, update, ui, names, controls }: Props) {
  if (phase === 'paused') return <PauseMenu />;
  if (!update) return null;
  if (phase === 'scoring' || phase === 'over') return <ScoreDialog {...{ ui, match, update, names }} />;
  if (phase === 'handover') return <Handover name={at(names, update.turn)} />;
  if (controls.asking) return <NumberPicker moves={controls.asking} controls={controls} />;
  if (controls.peek === null) return null;
  return (
    <Dialog title={at(names, controls.peek)} onClose={controls.closePeek}>
      {ui.piles?.(update.view, controls.peek)}
    </Dialog>
  );
}
