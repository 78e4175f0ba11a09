import { useId, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { useToday } from '../../app/use-today.ts';
import { dailyTitle } from '../../play/daily-title.ts';
import { today } from '../../profile/calendar.ts';
import { Button } from '../../ui/button.tsx';
import { DailyDialog } from './daily-dialog.tsx';

/** Today's deal, to play, to go on with or for its result; and another day's that was left unfinished. */
export function DailyButtons({ app, game }: { app: App; game: string }) {
  const { t, replace, profile } = app;
  const [shown, setShown] = useState<string | null>(null);
  const state = useId();
  const { done, begun, streak, other } = profile.of(game).dailies.state(useToday(app.visible.value));

  function onClick() {
    const date = today();
    if (profile.of(game).dailies.on(date)) setShown(date);
    else replace({ name: 'daily', game, date });
  }

  return (
    <>
      <Button main={!done} describedBy={begun ? state : undefined} onClick={onClick}>
        <span>{done ? `✓ ${t('daily.title')}` : t('daily.title')}</span>
        {begun && (
          <small id={state} aria-hidden="true">
            {t('saves.begun')}
          </small>
        )}
        {streak > 0 && <small>{t('daily.streak', { count: streak })}</small>}
      </Button>
      {other && (
        <Button onClick={() => replace({ name: 'daily', game, date: other })}>
          <span>{dailyTitle(app, other)}</span>
          <small>{t('saves.begun')}</small>
        </Button>
      )}
      {shown && <DailyDialog {...{ app, game }} date={shown} onClose={() => setShown(null)} />}
    </>
  );
}
