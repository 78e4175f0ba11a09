import { useId, useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { today } from '../../profile/calendar.ts';
import type { Services } from '../mode.ts';
import { DailyDialog } from './daily-dialog.tsx';
import { dailyState } from './daily-state.ts';
import { dailyTitle } from './daily-title.ts';
import { useToday } from './use-today.ts';

/** Today's deal, to play, to go on with or for its result; and another day's that was left unfinished. */
export function DailyButtons({ services, game }: { services: Services; game: string }) {
  const { t, go, profile } = services;
  const [shown, setShown] = useState<string | null>(null);
  const state = useId();
  const { done, begun, streak, other } = dailyState(profile, game, useToday(services.inSight.value));

  function onClick() {
    const date = today();
    if (profile.of(game).dailies.on(date)) setShown(date);
    else go({ mode: 'daily', game, date });
  }

  return (
    <>
      <Button main={!done} describedBy={begun ? state : undefined} onClick={onClick}>
        <span>{done ? `✓ ${t('daily.title')}` : t('daily.title')}</span>
        {begun && (
          <small id={state} aria-hidden="true">
            {t('daily.begun')}
          </small>
        )}
        {streak > 0 && <small>{t('daily.streak', { count: streak })}</small>}
      </Button>
      {other && (
        <Button onClick={() => go({ mode: 'daily', game, date: other })}>
          <span>{dailyTitle(services, other)}</span>
          <small>{t('daily.begun')}</small>
        </Button>
      )}
      {shown && <DailyDialog {...{ services, game }} date={shown} onClose={() => setShown(null)} />}
    </>
  );
}
