import { skippity } from '@skiptable/engine/skippity';
import { Choice } from '../../kit/choice.tsx';
import { useKit } from '../../kit/kit.ts';
import { withCount } from '../../profile/setups.ts';
import type { SetupProps } from '../app-game.ts';

export function PlayerCount({ setup, onChange }: SetupProps) {
  const { t } = useKit();
  const { min, max } = skippity.seats;
  const counts = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  return (
    <Choice
      label={t('setup.players')}
      value={setup.seats.length}
      options={counts.map((count) => ({ value: count, text: t('home.players', { count }) }))}
      onChange={(count) => onChange(withCount(skippity, setup, count))}
    />
  );
}
