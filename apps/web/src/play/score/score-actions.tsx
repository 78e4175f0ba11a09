import type { GameRecord } from '@skiptable/engine';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { Button } from '../../ui/button.tsx';
import { ShareButton } from '../share-dialog.tsx';

interface Props {
  /** Absent until the match is over. */
  readonly record: GameRecord | null;
  /** The viewer's seat, for the analysis. */
  readonly seat: number | null;
  /** The analysis and sharing wait behind one button. */
  readonly folded: boolean;
  readonly again: ComponentChildren;
  readonly exit: ComponentChildren;
}

/** What else can be done at a score, under the one next step. */
export function ScoreActions({ record, seat, folded, again, exit }: Props) {
  const { t, open, goHome, features } = useApp();
  const [isOpen, setOpen] = useState(!folded);
  return (
    <div class="row others">
      {again}
      {exit ?? <Button onClick={goHome}>{t('menu.home')}</Button>}
      {record && folded && (
        <button type="button" class="button" data-spot="more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t('home.rest')}
        </button>
      )}
      {record && (
        <div class="rest" hidden={!isOpen}>
          {features.ownerOf('analysis') && (
            <Button onClick={() => open({ name: 'analysis', record, seat })}>{t('analysis.title')}</Button>
          )}
          <ShareButton record={record} />
        </div>
      )}
    </div>
  );
}
