import { useApp } from '../../app/app.ts';
import type { Slots } from '../../app/feature.ts';
import { useToday } from '../../app/use-today.ts';
import { today } from '../../profile/calendar.ts';
import { dayIn } from '../../profile/puzzle-results.ts';
import { Button } from '../../ui/button.tsx';
import { dailyPuzzle } from './daily.ts';
import { puzzleCount } from './ids.ts';

/** Today's puzzle, beside today's deal. */
export function DailyPuzzleButton(props: Slots['today']) {
  const { t, replace, profile, visible } = useApp();
  const game = props.game.game.id;
  const solved = dayIn(profile.of(game).puzzles.load(), useToday(visible.value))?.end === 'solved';
  if (puzzleCount(game) === 0) return null;
  return (
    <Button onClick={() => replace({ name: 'puzzle', game, puzzle: dailyPuzzle(game, today()) })}>
      {solved ? `✓ ${t('home.puzzles.daily')}` : t('home.puzzles.daily')}
    </Button>
  );
}
