import type { GameRecord } from '@skiptable/engine';
import type { MountedTable } from '@skiptable/table';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { appGame } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { Button } from '../../kit/button.tsx';
import { wait } from '../../kit/wait.ts';
import { useApp } from '../app.ts';
import { findSlips, type Slip } from './review.ts';
import { branch, showingAt, timelineOf } from './timeline.ts';
import { Viewer } from './viewer.tsx';

/** The turns in which the player gave away most, each beside the expert's. */
export function ReviewScreen({ record, seat }: { record: GameRecord; seat: number }) {
  const app = useApp();
  const { t, ask, notices } = app;
  const { game, reason } = appGame(record.game);
  const timeline = useMemo(() => timelineOf(game, record), [record]);
  const [progress, setProgress] = useState(0);
  const [slips, setSlips] = useState<readonly Slip[] | null>(null);
  /** `moves` are being played out on the table. */
  const [shown, setShown] = useState<{ rank: number; moves?: readonly string[] }>({ rank: 0 });
  const slip = slips?.[shown.rank];

  useLayoutEffect(() => {
    const stop = new AbortController();
    findSlips(game, timeline, seat, (question) => ask(question, stop.signal), setProgress).then(
      setSlips,
      (fault: unknown) => stop.signal.aborted || notices.addFault(fault),
    );
    return () => stop.abort();
  }, [timeline]);

  const perform = useCallback(
    async (table: MountedTable, signal: AbortSignal) => {
      const line = branch(game, at(timeline, slip?.index ?? timeline.length - 1), shown.moves ?? []);
      for (const i of line.keys()) {
        if (i > 0) await wait(300, signal);
        if (signal.aborted) return;
        await table.show(showingAt(game, line, i, seat, false));
      }
      if (shown.moves) await wait(1500, signal);
      if (shown.moves && !signal.aborted) setShown({ rank: shown.rank });
    },
    [slip, shown],
  );

  function prompt() {
    if (!slips) return t('review.working', { percent: Math.round(progress * 100) });
    if (!slip) return t('review.clean');
    const where = t('review.turn', { rank: shown.rank + 1, total: slips.length, turn: slip.turn });
    if (shown.moves === slip.played) return where;
    return `${where} ${t('review.expert')}: ${slip.expert.reason ? reason(slip.expert.reason, app) : ''}`;
  }

  return (
    <Viewer
      title={t('review.title')}
      record={record}
      mover={seat}
      prompt={{ text: prompt(), tone: slips ? 'advice' : 'quiet' }}
      perform={perform}
      arrows={shown.moves ? [] : slip?.expert.moves}
    >
      {slips && slip && (
        <>
          <Button onClick={() => setShown({ ...shown, moves: slip.played })}>{t('review.yours')}</Button>
          <Button onClick={() => setShown({ ...shown, moves: slip.expert.moves })}>{t('review.expert')}</Button>
          <Button main disabled={slips.length < 2} onClick={() => setShown({ rank: (shown.rank + 1) % slips.length })}>
            {t('review.next')}
          </Button>
        </>
      )}
    </Viewer>
  );
}
