import type { Match } from '@skiptable/machines';
import { at } from '../../kit/at.ts';
import { IconButton } from '../../kit/icon.tsx';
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
  onRules(): void;
}

/** The one dialog that the table's phase calls for, if any. */
export function PlayDialogs({ sitting, match, paused, middle, onRules }: Props) {
  const { t, send } = useApp();
  const { phase, update } = sitting.snapshot.value;
  if (paused) return <PauseMenu {...{ sitting, onRules }} />;
  if (!update) return null;
  const menu = <IconButton icon="menu" label={t('menu.open')} onClick={() => send({ type: 'pause' })} />;
  if (phase === 'scoring' || phase === 'over') {
    return <>{sitting.mode.ending?.() ?? <ScoreDialog {...{ sitting, match, update, menu }} />}</>;
  }
  if (phase !== 'handover') return null;
  const name = at(namesIn(t, match), update.turn);
  return <Handover {...{ name, middle, menu }} onReady={() => sitting.table.send({ type: 'ready' })} />;
}
