import type { GameRecord } from '@skiptable/engine';
import { inWords, type MountedTable } from '@skiptable/table';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { appGame } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { IconButton } from '../../kit/icon.tsx';
import { namesOf, solePerson } from '../../kit/names.ts';
import { wait } from '../../kit/wait.ts';
import { useApp } from '../app.ts';
import { showingAt, timelineOf } from './timeline.ts';
import { Viewer } from './viewer.tsx';

/** Steps or scrubs through a finished game, with every card face up. */
export function ReplayScreen({ record }: { record: GameRecord }) {
  const { t, locale, holds, send } = useApp();
  const { game, drawing } = appGame(record.game);
  const timeline = useMemo(() => timelineOf(game, record), [record]);
  const total = timeline.length - 1;
  const [cursor, setCursor] = useState({ index: 0, animate: false, playing: false });
  const { index, playing } = cursor;
  const go = (to: number, animate = false, on = false) =>
    setCursor({ index: Math.max(0, Math.min(total, to)), animate: animate && to <= total, playing: on && to < total });

  const showing = useMemo(
    () => showingAt(game, timeline, index, solePerson(record.seats) ?? 0, true),
    [timeline, index],
  );
  const runs = playing && holds.value.length === 0;
  const perform = useCallback(
    async (table: MountedTable, signal: AbortSignal) => {
      await table.show(cursor.animate ? showing : { ...showing, events: [] });
      if (runs) await wait(250, signal);
      if (runs && !signal.aborted) go(index + 1, true, true);
    },
    [cursor, runs],
  );

  function play() {
    send({ type: 'resume' });
    go(index < total ? index : 0, false, true);
  }

  function onKey(key: string) {
    if (key === 'ArrowLeft') go(index - 1);
    if (key === 'ArrowRight') go(index + 1, true);
    return key === 'ArrowLeft' || key === 'ArrowRight';
  }

  const { move } = at(timeline, index);
  const position = t('replay.position', { number: index, total });
  const { language, catalogue: words } = locale.value;
  const seats = namesOf(t, record.seats).map((name) => ({ name }));
  const [what] = move ? inWords(drawing, showing, { words, language, seats }) : [game.hides && t('replay.peek')];
  const whose = move?.standIn ? `. ${t('online.standIn')}` : '';
  return (
    <Viewer
      title={t('replay.title')}
      record={record}
      mover={move?.seat}
      prompt={{ text: what ? `${position}${whose}. ${what}` : position + whose, tone: 'quiet' }}
      perform={perform}
      onKey={onKey}
    >
      <IconButton icon="back" label={t('replay.back')} onClick={() => go(index - 1)} />
      <IconButton
        icon={runs ? 'pause' : 'play'}
        label={t(runs ? 'replay.pause' : 'replay.play')}
        onClick={runs ? () => go(index) : play}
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
