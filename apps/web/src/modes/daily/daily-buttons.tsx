import { useId, useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { today } from '../../profile/calendar.ts';
import type { Services } from '../mode.ts';
import { DailyDialog } from './daily-dialog.tsx';
import { dailyTitle } from './daily-title.ts';
import { useToday } from './use-today.ts';

interface Props {
  readonly services: Services;
  readonly game: string;
}

export function dailyStreak({ services: { profile }, game }: Props, date = today()) {
  const { saves, dailies } = profile.of(game);
  return dailies.streak(
    date,
    saves.unfinished().map((save) => save.date),
  );
}

/** Today's deal: to play, to go on with, or its result. */
export function DailyButton(props: Props) {
  const { services, game } = props;
  const { t, go, profile } = services;
  const { saves, dailies } = profile.of(game);
  const [shown, setShown] = useState<string | null>(null);
  const [date, state] = [useToday(services.inSight.value), useId()];
  const begun = saves.unfinished().some((save) => save.date === date);
  const streak = dailyStreak(props, date);

  function onClick() {
    const now = today();
    if (dailies.on(now)) setShown(now);
    else go({ mode: 'daily', game, date: now });
  }

  return (
    <>
      <Button describedBy={begun ? state : undefined} onClick={onClick}>
        <span>{dailies.on(date) ? `✓ ${t('daily.title')}` : t('daily.title')}</span>
        {begun && (
          <small id={state} class="begun" aria-hidden="true">
            {t('daily.begun')}
          </small>
        )}
        {streak > 0 && <small>{t('daily.streak', { count: streak })}</small>}
      </Button>
      {shown && <DailyDialog {...props} date={shown} onClose={() => setShown(null)} />}
    </>
  );
}

/** Another day's deal that was left unfinished. */
export function OtherDayButton({ services, game }: Props) {
  const { t, go, profile } = services;
  const now = useToday(services.inSight.value);
  const date = profile.of(game).saves.daily()?.date;
  if (!date || date === now) return null;
  return (
    <div class="row">
      <Button onClick={() => go({ mode: 'daily', game, date })}>
        <span>{dailyTitle(services, date)}</span>
        <small class="begun">{t('daily.begun')}</small>
      </Button>
    </div>
  );
}
