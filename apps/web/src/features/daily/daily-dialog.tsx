import { useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { branding, gameTitle } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { ResultDialog } from '../../play/result-dialog.tsx';
import { today } from '../../profile/calendar.ts';
import type { Deal } from '../../profile/daily-deals.ts';
import { Button } from '../../ui/button.tsx';
import { opponentName } from './opponents.ts';

interface Props {
  readonly app: App;
  readonly game: string;
  readonly deal: Deal;
}

/** One day's result, as text to pass on. */
export function DailyDialog({ app, game, deal, onClose }: Props & { onClose(): void }) {
  const { t, profile } = app;
  const { dailies } = profile.of(game);
  const { date, gentle } = deal;
  const result = dailies.resultOf(deal);
  if (!result) return null;
  const lines = [
    `${branding.title} · ${gameTitle(game)} · ${date}`,
    t(result.won ? 'daily.won' : 'daily.lost', { score: result.scores?.join('–') ?? '' }),
    gentle === true && t('daily.against', { name: opponentName(t, gentle) }),
    t('daily.streak', { count: dailies.state(date).streak }),
  ];
  return (
    <ResultDialog title={t('daily.title')} note={date === today() && t('daily.tomorrow')} {...{ lines, onClose }} />
  );
}

export function ShareResult({ main, ...props }: Props & { main: boolean }) {
  const [open, setOpen] = useState(false);
  if (!allows(props.app.platform, 'sharing')) return null;
  return (
    <>
      <Button main={main} onClick={() => setOpen(true)}>
        {props.app.t('daily.share')}
      </Button>
      {open && <DailyDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
