import type { GameRecord } from '@skiptable/engine';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { namesOf } from '../app/names.ts';
import { director, showingOf, table } from '../app/session.ts';
import { tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { Arrows } from '../table/arrows.tsx';
import { NO_MARKS } from '../table/director.ts';
import { at } from '../table/geometry.ts';
import { place } from '../table/place.ts';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { TableFrame } from '../ui/table-frame.tsx';
import { viewing } from './viewing.ts';

interface Props {
  readonly title: string;
  readonly record: GameRecord;
  /** The seat whose panel is lit. */
  readonly mover: number | undefined;
  readonly prompt: string;
  readonly advice?: boolean;
  readonly arrows?: readonly string[];
  /** The controls. */
  readonly children: ComponentChildren;
  onKey?(key: string): boolean;
}

/** Hands the director back to the table that was there before. */
function close() {
  viewing.set(null);
  director.clear();
  const { match, update } = table.snapshot();
  if (match && update) director.show(showingOf(match, update));
}

/** The table with nobody playing: what the replay and the review have in common. */
export function Viewer({ title, record, mover, prompt, advice, arrows = [], children, onKey }: Props) {
  const ui = tableGame(record.game);
  const names = namesOf(record.seats);
  const frame = useValue(director.frame);
  const [peek, setPeek] = useState<number | null>(null);
  const root = useRef<HTMLElement>(null);

  useLayoutEffect(() => director.mark(NO_MARKS), []);
  useLayoutEffect(() => {
    if (document.activeElement === document.body && document.hasFocus()) root.current?.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') close();
    else if (!(event.target instanceof HTMLInputElement) && onKey?.(event.key)) event.preventDefault();
  }

  const plates = record.seats.map(({ kind }, seat) => ({
    name: at(names, seat),
    note: kind === 'human' ? '' : t(`kind.${kind}`),
    active: seat === mover,
  }));
  return (
    <main class="play viewer" ref={root} tabIndex={-1} onKeyDown={onKeyDown}>
      <TableFrame
        {...{ ui, frame, plates, title }}
        heading={<b>{title}</b>}
        prompt={{ text: prompt, tone: advice ? 'advice' : 'quiet' }}
        actions={children}
        onPeek={setPeek}
        wholePanels
      >
        {frame && <Arrows ui={ui} spots={ui.spots(frame.scene, frame.layout, names)} moves={arrows} />}
        {frame && (
          <IconButton icon="close" label={t('dialog.close')} style={place(frame.layout.menu)} onClick={close} />
        )}
      </TableFrame>
      {frame && peek !== null && (
        <Dialog title={at(names, peek)} onClose={() => setPeek(null)}>
          {ui.piles?.(frame.scene.view, peek)}
        </Dialog>
      )}
    </main>
  );
}
