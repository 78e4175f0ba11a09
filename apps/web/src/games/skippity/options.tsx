import { skippity } from '@skiptable/engine/skippity';
import { Choice } from '../../kit/choice.tsx';
import { useKit } from '../../kit/kit.ts';
import { Switch } from '../../kit/switch.tsx';
import { withCount, withOptions } from '../../profile/setups.ts';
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

function BoardSwitch({ setup, line, onChange }: SetupProps & { readonly line?: string }) {
  const { t } = useKit();
  const choose = (on: boolean) => onChange(withOptions(setup, { size: on ? 8 : undefined }));
  return <Switch label={t('skippity.small')} line={line} on={setup.options.size === 8} onChange={choose} />;
}

export const SideOption = ({ setup, onChange }: SetupProps) => <BoardSwitch {...{ setup, onChange }} />;

export function MoreOptions({ setup, onChange }: SetupProps) {
  const { t } = useKit();
  return <BoardSwitch {...{ setup, onChange }} line={t('skippity.small.line')} />;
}
