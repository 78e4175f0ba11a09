import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { Button } from '../../ui/button.tsx';
import type { PuzzleMode } from './mode.ts';

interface Props {
  readonly mode: PuzzleMode;
  /** `null` until the last move has been shown. */
  readonly result: PuzzleMode['now']['value']['result'];
  /** The table's place for these buttons. */
  readonly slot: HTMLElement | undefined;
  /** Absent when there is no hint to give. */
  readonly onHint: (() => void) | undefined;
  /** Absent when there is no result to share. */
  readonly onShare: (() => void) | undefined;
}

/** The buttons on the table. Each set has keys of its own, so that a press meant for one never lands on the next. */
export function Actions({ mode, result, slot, onHint, onShare }: Props) {
  const { t, presses } = useApp();
  const { moves, given } = mode.now.value;

  useLayoutEffect(() => {
    if (!result) return;
    return presses.afterKeys(true, () => {
      if (document.hasFocus()) slot?.querySelector<HTMLElement>('.main')?.focus({ preventScroll: true });
    });
  }, [result]);

  const retry = (
    <button
      key={`retry ${result}`}
      type="button"
      class="button icon"
      data-spot="retry"
      aria-label={t('puzzles.retry')}
      aria-keyshortcuts="R"
      title={t('puzzles.retry')}
      disabled={moves.length === 0}
      onClick={mode.retry}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 4.5v5h5M5.5 9.5A7.5 7.5 0 1 1 4.8 14" />
      </svg>
    </button>
  );
  const solution = (
    <Button
      key={`solution ${result}`}
      spot="solution"
      shortcut="S"
      disabled={!result && given === Infinity}
      onClick={mode.reveal}
    >
      {t('puzzles.solution')}
    </Button>
  );
  const next = (
    <Button key={`next ${result}`} main={result !== 'failed'} spot="next" shortcut="N" onClick={mode.next}>
      {t(result === 'failed' ? 'puzzles.skip' : 'puzzles.next')}
    </Button>
  );

  if (!result) {
    return (
      <>
        {retry}
        <Button key="hint" spot="hint" shortcut="H" disabled={!onHint} onClick={() => onHint?.()}>
          {t('table.hint')}
        </Button>
        {solution}
      </>
    );
  }
  if (result === 'failed') {
    return (
      <>
        {solution}
        {next}
        <Button key="again" main spot="retry" shortcut="R" onClick={mode.retry}>
          {t('puzzles.retry')}
        </Button>
      </>
    );
  }
  return (
    <>
      {retry}
      {onShare && (
        <Button key="share" onClick={onShare}>
          {t('puzzles.share')}
        </Button>
      )}
      {next}
    </>
  );
}
