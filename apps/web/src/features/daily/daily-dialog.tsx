import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { branding, gameTitle } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { today } from '../../profile/calendar.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';

interface Props {
  readonly app: App;
  readonly game: string;
  readonly date: string;
}

/** One day's result, as text to pass on. */
export function DailyDialog({ app, game, date, onClose }: Props & { onClose(): void }) {
  const { t, platform, profile } = app;
  const [link, setLink] = useState('');
  useEffect(() => void platform.link?.().then(setLink, () => {}), []);
  const result = profile.of(game).dailies.on(date);
  if (!result) return null;
  const lines = [
    `${branding.title} · ${gameTitle(game)} · ${date}`,
    t(result.won ? 'daily.won' : 'daily.lost', { score: result.scores.join('–') }),
    t('daily.streak', { count: result.streak }),
    ...(link ? [link] : []),
  ];
  return (
    <Dialog title={t('daily.title')} onClose={onClose}>
      {date === today() && <p>{t('daily.tomorrow')}</p>}
      {allows(platform, 'sharing') ? (
        <CopyField text={lines.join('\n')} label={t('daily.title')} action={t('daily.copy')} />
      ) : (
        lines.map((line) => <b key={line}>{line}</b>)
      )}
    </Dialog>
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
