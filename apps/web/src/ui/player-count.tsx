import type { Game } from '@skiptable/engine';
import { withCount } from '../app/setups.ts';
import { t } from '../i18n/translate.ts';
import type { SetupProps } from '../table/table-game.ts';
import { Choice } from './choice.tsx';

export function PlayerCount({ game, setup, onChange }: SetupProps & { game: Game }) {
  const { min, max } = game.seats;
  const counts = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  return (
    <Choice
      label={t('setup.players')}
      value={setup.seats.length}
      options={counts.map((count) => ({ value: count, text: t('home.players', { count }) }))}
      onChange={(count) => onChange(withCount(game, setup, count))}
    />
  );
}
