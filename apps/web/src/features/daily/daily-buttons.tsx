import { useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { dailyTitle } from '../../play/daily-title.ts';
import { today } from '../../profile/calendar.ts';
import type { Deal } from '../../profile/daily-deals.ts';
import { Button } from '../../ui/button.tsx';
import { DailyDialog } from './daily-dialog.tsx';
import { opponentName } from './opponents.ts';

/** Today's deal against each opponent, to play, to go on with or for its result; and another day's that was left unfinished. */
export function DailyButtons({ app, game, date }: { app: App; game: string; date: string }) {
  const { t, replace, profile } = app;
  const [shown, setShown] = useState<Deal | null>(null);
  const { dailies } = profile.of(game);
  const { done, other } = dailies.state(date);

  function open(gentle: boolean) {
    const deal = { date: today(), gentle };
    if (dailies.resultOf(deal)) setShown(deal);
    else replace({ name: 'daily', game, ...deal });
  }

  function button(gentle: boolean) {
    const title = t(gentle ? 'daily.gentle' : 'daily.title');
    const against = t('daily.against', { name: opponentName(t, gentle) });
    return (
      <Button main={!done && !gentle} onClick={() => open(gentle)}>
        <span>{dailies.resultOf({ date, gentle }) ? `✓ ${title}` : title}</span>{' '}
        <small>{dailies.isBegun({ date, gentle }) ? t('saves.begun') : against}</small>
      </Button>
    );
  }

  return (
    <>
      {button(false)}
      {button(true)}
      {other && (
        <Button onClick={() => replace({ name: 'daily', game, ...other })}>
          <span>{dailyTitle(app, other.date)}</span> <small>{t('saves.begun')}</small>
        </Button>
      )}
      {shown && <DailyDialog {...{ app, game }} deal={shown} onClose={() => setShown(null)} />}
    </>
  );
}
