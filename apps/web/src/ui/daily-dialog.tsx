import { useEffect, useState } from 'preact/hooks';
import { platform } from '#platform';
import type { DailyResult } from '../app/daily.ts';
import { branding, gameTitle } from '../branding.ts';
import { t } from '../i18n/translate.ts';
import { CopyField } from './copy-field.tsx';
import { Dialog } from './dialog.tsx';

export function DailyDialog({ game, result, onClose }: { game: string; result: DailyResult; onClose(): void }) {
  const { date, won, scores, streak } = result;
  const [link, setLink] = useState('');
  useEffect(() => void platform.link?.().then(setLink, () => {}), []);
  const lines = [
    `${branding.title} · ${gameTitle(game)} · ${date}`,
    t(won ? 'daily.won' : 'daily.lost', { score: scores.join('–') }),
    t('daily.streak', { count: streak }),
    ...(link ? [link] : []),
  ];
  return (
    <Dialog title={t('daily.title')} onClose={onClose}>
      <p>{t('daily.tomorrow')}</p>
      <CopyField text={lines.join('\n')} label={t('daily.title')} action={t('daily.copy')} />
    </Dialog>
  );
}
