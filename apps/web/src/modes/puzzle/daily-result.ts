import type { Say } from '../../games/puzzles/words/words.ts';
import type { PuzzleDay } from '../../profile/puzzles.ts';

const MOST_SIGNS = 8;

/** How a day's puzzle ended, in words. */
export function dayInWords({ misses, hints, end }: PuzzleDay, say: Say): string {
  if (end !== 'solved') return say('daily.shown');
  const solved = say('daily.solved', { count: misses + 1 });
  return hints > 0 ? `${solved} · ${say('daily.hints', { count: hints })}` : solved;
}

/** The tries at a glance, in signs that need no emoji font. */
export const dayInSigns = ({ misses, end }: PuzzleDay) =>
  '✗'.repeat(Math.min(misses, MOST_SIGNS)) + (end === 'solved' ? '✓' : '');
