import { useApp } from '../../app/app.ts';
import type { Slots } from '../../app/feature.ts';
import { useToday } from '../../app/use-today.ts';
import { shortDate, today } from '../../profile/calendar.ts';
import { Button } from '../../ui/button.tsx';
import { dailyPuzzle, dayBefore } from './daily.ts';
import { puzzleCount } from './ids.ts';

/** Today's puzzle, beside today's deal; and yesterday's, if it was left unfinished. */
export function DailyPuzzleButton(props: Slots['today']) {
  const { t, replace, profile, visible, locale } = useApp();
  const game = props.game.game.id;
  const { puzzles } = profile.of(game);
  const date = useToday(visible.value);
  const [title, before] = [t('home.puzzles.daily'), dayBefore(puzzles, date)];
  const open = (day: string) => replace({ name: 'puzzle', game, puzzle: dailyPuzzle(game, day) });
  if (puzzleCount(game) === 0) return null;
  return (
    <>
      <Button onClick={() => open(today())}>{puzzles.day(date)?.end === 'solved' ? `✓ ${title}` : title}</Button>
      {before && !before.end && (
        <Button onClick={() => open(before.date)}>
          <span>{`${title} · ${shortDate(before.date, locale.value.language)}`}</span>
          <small>{t('saves.begun')}</small>
        </Button>
      )}
    </>
  );
}
