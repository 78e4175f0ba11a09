import type { ComponentChildren } from 'preact';
import { useApp } from '../app/app.ts';
import type { Session } from '../app/session.ts';
import { Button } from '../ui/button.tsx';

/** Gives the dialog that must come before an undo or a hint, if one must. It answers whether to go ahead. */
export type BeforeAid = (answer: (goAhead: boolean) => void) => ComponentChildren;

interface Props {
  readonly session: Session;
  readonly aids: true | BeforeAid;
  onHint(): void;
  onDialog(dialog: ComponentChildren): void;
}

/** Undo and Hint. */
export function UndoAndHint({ session: { table, snapshot }, aids, onHint, onDialog }: Props) {
  const { t, send } = useApp();
  const { phase, update } = snapshot.value;
  const live = phase === 'input' || phase === 'animating';
  const canUndo = update?.canUndo === true && (live || phase === 'thinking');
  const canHint = live && Boolean(update?.legal.length) && (phase === 'input' || update?.last?.seat === update?.turn);

  const afterQuestion = (use: () => void) => () => {
    function answer(goAhead: boolean) {
      onDialog(null);
      send({ type: 'release', by: 'dialog' });
      if (goAhead) use();
    }
    const question = aids !== true && aids(answer);
    if (question) onDialog(question);
    else use();
  };

  function hint() {
    table.send({ type: 'hurry' });
    onHint();
  }

  return (
    <>
      <Button spot="undo" shortcut="U" disabled={!canUndo} onClick={afterQuestion(() => table.send({ type: 'undo' }))}>
        {t('table.undo')}
      </Button>
      <Button spot="hint" shortcut="H" disabled={!canHint} onClick={afterQuestion(hint)}>
        {t('table.hint')}
      </Button>
    </>
  );
}
