import type { Translate } from '../../i18n/translate.ts';
import type { PuzzleDay } from '../../profile/puzzles.ts';

const MOST_SIGNS = 8;

/** How a day's puzzle ended, in words. */
export function dayInWords({ misses, hints, end }: PuzzleDay, t: Translate): string {
  if (end !== 'solved') return t('puzzles.daily.shown');
  const solved = t('puzzles.daily.solved', { count: misses + 1 });
  return hints > 0 ? `${solved} · ${t('puzzles.daily.hints', { count: hints })}` : solved;
}

/** The tries at a glance, in signs that need no emoji font. */
export const dayInSigns = ({ misses, end }: PuzzleDay) =>
  '✗'.repeat(Math.min(misses, MOST_SIGNS)) + (end === 'solved' ? '✓' : '');
