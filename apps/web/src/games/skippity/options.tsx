import { withOptions } from '../../profile/setups.ts';
import { useUi } from '../../ui/context.ts';
import { Switch } from '../../ui/switch.tsx';
import type { SetupProps } from '../app-game.ts';

export function MoreOptions({ setup, onChange }: SetupProps) {
  const { t } = useUi();
  return (
    <Switch
      label={t('home.skippity.small')}
      line={t('skippity.small.line')}
      on={setup.options.size === 8}
      onChange={(on) => onChange(withOptions(setup, { size: on ? 8 : undefined }))}
    />
  );
}
