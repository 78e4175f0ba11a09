import { useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { useToday } from '../../app/use-today.ts';
import { picturesOf } from '../../games/pictures.ts';
import { appGame } from '../../games/registry.ts';
import { allows } from '../../platform/platform.ts';
import { shortDate, today } from '../../profile/calendar.ts';
import { Button } from '../../ui/button.tsx';
import { Picture } from '../../ui/picture.tsx';
import { dailyPuzzle } from './daily.ts';
import { dayInWords } from './daily-result.ts';
import { ShareResult } from './share-result.tsx';

export function DailyCard({ game, onOpen }: { game: string; onOpen(id: string): void }) {
  const { t, profile, platform, visible, locale } = useApp();
  const [sharing, setSharing] = useState(false);
  const date = useToday(visible.value);
  const { puzzles } = profile.of(game);
  const [day, count] = [puzzles.day(date), puzzles.streak(date)];
  const { colours } = appGame(game);
  const title = t('home.puzzles.daily');

  return (
    <section class="daily-puzzle" aria-label={title} style={{ '--light': colours[0], '--deep': colours[1] }}>
      <Picture key={game} picture={picturesOf(game).cover()} />
      <div class="who">
        <h2>
          {title} · {shortDate(date, locale.value.language)}
        </h2>
        <p>{day?.end ? dayInWords(day, t) : t('puzzles.daily.line')}</p>
        {count > 0 && <p>{t('daily.streak', { count })}</p>}
      </div>
      {day?.end && allows(platform, 'sharing') ? (
        <Button onClick={() => setSharing(true)}>{t('puzzles.share')}</Button>
      ) : (
        <Button onClick={() => onOpen(dailyPuzzle(game, today()))}>{t('home.play')}</Button>
      )}
      {sharing && day && <ShareResult {...{ game, day }} onClose={() => setSharing(false)} />}
    </section>
  );
}
