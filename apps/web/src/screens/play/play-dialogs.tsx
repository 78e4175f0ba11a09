import type { Match } from '@skiptable/machines';
import type { VNode } from 'preact';
import { at } from '../../kit/at.ts';
import { namesIn } from '../../kit/names.ts';
import { type Sitting, useApp } from '../app.ts';
import { ScoreDialog } from '../score/score-dialog.tsx';
import { Handover } from './handover.tsx';
import { PauseMenu } from './pause-menu.tsx';

interface Props {
  readonly sitting: Sitting;
  readonly match: Match;
  readonly paused: boolean;
  /** Lies over what the seats share. */
  readonly middle: HTMLElement | undefined;
  /** The menu's button, for the dialogs that cover the table's own. */
  readonly menu: VNode;
  onRules(): void;
}

/** The one dialog that the table's phase calls for, if any. */
export function PlayDialogs({ sitting, match, paused, middle, menu, onRules }: Props) {
  const { t } = useApp();
  const { phase, update } = sitting.snapshot.value;
  if (paused) return <PauseMenu {...{ sitting, onRules }} />;
  if (!update) return null;
  if (phase === 'scoring' || phase === 'over') {
    return <>{sitting.mode.ending?.() ?? <ScoreDialog {...{ sitting, match, update, menu }} />}</>;
  }
  if (phase !== 'handover') return null;
  const name = at(namesIn(t, match), update.turn);
  return <Handover {...{ name, middle, menu }} onReady={() => sitting.table.send({ type: 'ready' })} />;
}
