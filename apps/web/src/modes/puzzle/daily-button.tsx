import { dailyPuzzle } from '../../games/puzzles/daily.ts';
import { Button } from '../../kit/button.tsx';
import { today } from '../../profile/calendar.ts';
import { dayIn } from '../../profile/puzzle-results.ts';
import { useToday } from '../daily/use-today.ts';
import type { Services } from '../mode.ts';

/** Today's puzzle, beside today's deal. */
export function DailyPuzzleButton({
  services: { t, go, profile, inSight },
  game,
}: {
  services: Services;
  game: string;
}) {
  const solved = dayIn(profile.of(game).puzzles.load(), useToday(inSight.value))?.end === 'solved';
  return (
    <Button onClick={() => go({ mode: 'puzzle', game, puzzle: dailyPuzzle(game, today()) })}>
      {solved ? `✓ ${t('home.puzzles.daily')}` : t('home.puzzles.daily')}
    </Button>
  );
}
