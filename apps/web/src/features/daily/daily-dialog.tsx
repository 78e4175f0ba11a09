import { useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { branding, gameTitle } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { ResultDialog } from '../../play/result-dialog.tsx';
import { today } from '../../profile/calendar.ts';
import { Button } from '../../ui/button.tsx';

interface Props {
  readonly app: App;
  readonly game: string;
  readonly date: string;
}

/** One day's result, as text to pass on. */
export function DailyDialog({ app, game, date, onClose }: Props & { onClose(): void }) {
  const { t, profile } = app;
  const { dailies } = profile.of(game);
  const result = dailies.on(date);
  if (!result) return null;
  const lines = [
    `${branding.title} · ${gameTitle(game)} · ${date}`,
    t(result.won ? 'daily.won' : 'daily.lost', { score: result.scores?.join('–') ?? '' }),
    t('daily.streak', { count: dailies.state(date).streak }),
  ];
  return (
    <ResultDialog title={t('daily.title')} note={date === today() && t('daily.tomorrow')} {...{ lines, onClose }} />
  );
}

export function ShareResult(props: Props) {
  const [open, setOpen] = useState(false);
  if (!allows(props.app.platform, 'sharing')) return null;
  return (
    <>
      <Button main onClick={() => setOpen(true)}>
        {props.app.t('daily.share')}
      </Button>
      {open && <DailyDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
