import type { GameRecord } from '@skiptable/engine';
import type { MountedTable, TableSettings } from '@skiptable/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { appGame } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { facesOf } from '../../kit/cast/cast.ts';
import { faceUrl } from '../../kit/cast/face.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { namesOf, skillNote } from '../../kit/names.ts';
import { useApp } from '../app.ts';
import { TableScreen } from '../table-screen.tsx';
import { useTable } from '../use-table.ts';

interface Props extends Pick<TableSettings, 'prompt' | 'arrows'> {
  readonly title: string;
  readonly record: GameRecord;
  /** The seat whose panel is lit. */
  readonly mover: number | undefined;
  /** Shows something on the table. It is called off when another takes its place. */
  perform(table: MountedTable, signal: AbortSignal): Promise<void>;
  /** The controls. */
  readonly children: ComponentChildren;
  /** Says whether it used the key. */
  onKey?(key: string): boolean;
}

/** The table with nobody playing: what the replay and the review have in common. */
export function Viewer({ title, record, mover, prompt, arrows, perform, children, onKey }: Props) {
  const { t, send, notices, profile } = useApp();
  const names = namesOf(t, record.seats);
  const faces = facesOf(record.seats, profile.settings.now.value.face);
  const close = () => send({ type: 'back' });
  const seats = record.seats.map((seat, i) => ({
    name: at(names, i),
    note: skillNote(t, seat),
    face: faceUrl(at(faces, i)),
    active: i === mover,
  }));
  const { holder, table } = useTable(appGame(record.game).drawing, { seats, prompt, arrows, heading: { title } });

  useLayoutEffect(() => {
    const stop = new AbortController();
    if (table) perform(table, stop.signal).catch(notices.addFault);
    return () => stop.abort();
  }, [table, perform]);

  // Before the table, where the arrow keys would walk over the spots.
  function stepByKey(event: KeyboardEvent) {
    const elsewhere = event.target instanceof Element && event.target.closest('input, [role=dialog]');
    if (elsewhere || !onKey?.(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <main class="play" onKeyDownCapture={stepByKey} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <TableScreen
        {...{ title, holder, table }}
        menu={<IconButton icon="close" label={t('dialog.close')} onClick={close} />}
        actions={children}
      />
    </main>
  );
}
