import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { branding, gameTitle } from '../../platform/branding.ts';
import { puzzleStreak } from '../../profile/puzzle-results.ts';
import type { PuzzleDay } from '../../profile/puzzles.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { dailyPuzzle } from './daily.ts';
import { dayInSigns, dayInWords } from './daily-result.ts';

interface Props {
  readonly game: string;
  readonly day: PuzzleDay;
  onClose(): void;
}

/** A day's result, as text to pass on with a link to the puzzle. */
export function ShareResult({ game, day, onClose }: Props) {
  const { t, platform, profile } = useApp();
  const [site, setSite] = useState('');
  useEffect(() => void platform.link?.().then(setSite, () => {}), []);
  const title = t('home.puzzles.daily');
  const count = puzzleStreak(profile.of(game).puzzles.load(), day.date);
  const lines = [
    `${branding.title} · ${gameTitle(game)}`,
    `${title} · ${day.date}`,
    `${dayInSigns(day)} ${dayInWords(day, t)}`.trim(),
    count > 1 && t('daily.streak', { count }),
    site && `${site}?puzzle=${dailyPuzzle(game, day.date)}`,
  ];
  return (
    <Dialog {...{ title, onClose }}>
      <p>{t('puzzles.daily.tomorrow')}</p>
      <CopyField text={lines.filter(Boolean).join('\n')} label={title} action={t('daily.copy')} />
    </Dialog>
  );
}
