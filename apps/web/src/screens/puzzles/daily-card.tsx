import { useState } from 'preact/hooks';
import { dailyPuzzle } from '../../games/puzzles/daily.ts';
import type { Say } from '../../games/puzzles/words/words.ts';
import { appGame } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { Picture } from '../../kit/picture.tsx';
import { useToday } from '../../modes/daily/use-today.ts';
import { dayInWords } from '../../modes/puzzle/daily-result.ts';
import { allows } from '../../platform/platform.ts';
import { shortDate, today } from '../../profile/calendar.ts';
import { dayIn, puzzleStreak } from '../../profile/puzzle-results.ts';
import { useApp } from '../app.ts';
import { ShareResult } from './share-result.tsx';

export function DailyCard({ game, say, onOpen }: { game: string; say: Say; onOpen(id: string): void }) {
  const { t, profile, platform, inSight, locale } = useApp();
  const [sharing, setSharing] = useState(false);
  const date = useToday(inSight.value);
  const results = profile.of(game).puzzles.load();
  const [day, count] = [dayIn(results, date), puzzleStreak(results, date)];
  const { cover, colours } = appGame(game);
  const title = t('home.puzzles.daily');

  return (
    <section class="daily-puzzle" aria-label={title} style={{ '--light': colours[0], '--deep': colours[1] }}>
      <Picture key={game} picture={cover()} />
      <div class="who">
        <h2>
          {title} · {shortDate(date, locale.value.language)}
        </h2>
        <p>{day?.end ? dayInWords(day, say) : say('daily.line')}</p>
        {count > 0 && <p>{t('daily.streak', { count })}</p>}
      </div>
      {day?.end && allows(platform, 'sharing') ? (
        <Button onClick={() => setSharing(true)}>{say('share')}</Button>
      ) : (
        <Button onClick={() => onOpen(dailyPuzzle(game, today()))}>{t('home.play')}</Button>
      )}
      {sharing && day && <ShareResult {...{ game, day, say }} onClose={() => setSharing(false)} />}
    </section>
  );
}
