import type { GameRecord } from '@skiptable/engine';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { notifyFault } from '../app/notices.ts';
import { wait } from '../app/pace.ts';
import { director } from '../app/session.ts';
import { ask } from '../bots/ask.ts';
import { tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import { Button } from '../ui/button.tsx';
import { findSlips, type Slip } from './review.ts';
import { branch, showingAt, timelineOf } from './timeline.ts';
import { Viewer } from './viewer.tsx';

/** The turns in which the player gave away most, each beside the expert's. */
export function ReviewScreen({ record, seat }: { record: GameRecord; seat: number }) {
  const ui = tableGame(record.game);
  const timeline = useMemo(() => timelineOf(ui.game, record), [record]);
  const [progress, setProgress] = useState(0);
  const [slips, setSlips] = useState<readonly Slip[] | null>(null);
  /** `moves` are being played out on the table. */
  const [shown, setShown] = useState<{ rank: number; moves?: readonly string[] }>({ rank: 0 });
  const slip = slips?.[shown.rank];

  useLayoutEffect(() => {
    const stop = new AbortController();
    findSlips(ui.game, timeline, seat, (question) => ask(question, stop.signal), setProgress).then(
      setSlips,
      (fault: unknown) => stop.signal.aborted || notifyFault(fault),
    );
    return () => stop.abort();
  }, [timeline]);

  useLayoutEffect(() => {
    const stop = new AbortController();
    async function playOut() {
      const line = branch(ui.game, at(timeline, slip?.index ?? timeline.length - 1), shown.moves ?? []);
      director.show(showingAt(ui, line, 0, seat, false));
      for (let i = 1; i < line.length; i++) {
        await wait(300, stop.signal);
        if (stop.signal.aborted) return;
        await director.animate(showingAt(ui, line, i, seat, false), stop.signal);
      }
      if (shown.moves) await wait(1500, stop.signal);
      if (shown.moves && !stop.signal.aborted) setShown({ rank: shown.rank });
    }
    playOut().catch(notifyFault);
    return () => stop.abort();
  }, [slip, shown]);

  function prompt() {
    if (!slips) return t('review.working', { percent: Math.round(progress * 100) });
    if (!slip) return t('review.clean');
    const where = t('review.turn', { rank: shown.rank + 1, total: slips.length, turn: slip.turn });
    if (shown.moves === slip.played) return where;
    return `${where} ${t('review.expert')}: ${slip.expert.reason ? ui.reason(slip.expert.reason) : ''}`;
  }

  return (
    <Viewer
      title={t('review.title')}
      record={record}
      mover={seat}
      prompt={prompt()}
      advice={!!slips}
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
