import type { GameRecord } from '@skiptable/engine';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { namesOf, solePerson } from '../app/names.ts';
import { notifyFault } from '../app/notices.ts';
import { wait } from '../app/pace.ts';
import { director } from '../app/session.ts';
import { tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { at, clamp } from '../table/geometry.ts';
import { inWords } from '../ui/announcer.tsx';
import { IconButton } from '../ui/icon.tsx';
import { showingAt, timelineOf } from './timeline.ts';
import { Viewer } from './viewer.tsx';

/** Steps or scrubs through a finished game, with every card face up. */
export function ReplayScreen({ record }: { record: GameRecord }) {
  const ui = tableGame(record.game);
  const timeline = useMemo(() => timelineOf(ui.game, record), [record]);
  const total = timeline.length - 1;
  const [cursor, setCursor] = useState({ index: 0, animate: false, playing: false });
  const { index, playing } = cursor;
  const go = (to: number, animate = false, on = false) =>
    setCursor({ index: clamp(to, 0, total), animate: animate && to <= total, playing: on && to < total });

  useLayoutEffect(() => {
    const stop = new AbortController();
    async function step() {
      const showing = showingAt(ui, timeline, index, solePerson(record.seats) ?? 0, true);
      if (cursor.animate) await director.animate(showing, stop.signal);
      else director.show(showing);
      if (playing) await wait(250, stop.signal);
      if (playing && !stop.signal.aborted) go(index + 1, true, true);
    }
    step().catch(notifyFault);
    return () => stop.abort();
  }, [cursor]);

  function onKey(key: string) {
    if (key === 'ArrowLeft') go(index - 1);
    if (key === 'ArrowRight') go(index + 1, true);
    return key.startsWith('Arrow');
  }

  const { move, events } = at(timeline, index);
  const position = t('replay.position', { number: index, total });
  const [what] = move ? inWords(ui, events, move, namesOf(record.seats)) : [ui.piles && t('replay.peek')];
  const whose = move?.standIn ? `. ${t('online.standIn')}` : '';
  return (
    <Viewer
      title={t('replay.title')}
      record={record}
      mover={move?.seat}
      prompt={what ? `${position}${whose}. ${what}` : position + whose}
      onKey={onKey}
    >
      <IconButton icon="back" label={t('replay.back')} onClick={() => go(index - 1)} />
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={t(playing ? 'replay.pause' : 'replay.play')}
        onClick={() => (playing ? go(index) : go(index < total ? index : 0, false, true))}
      />
      <IconButton icon="forward" label={t('replay.forward')} onClick={() => go(index + 1, true)} />
      <input
        type="range"
        aria-label={t('replay.title')}
        aria-valuetext={position}
        max={total}
        value={index}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
    </Viewer>
  );
}
