import { withOptions } from '../../profile/setups.ts';
import { useUi } from '../../ui/context.ts';
import { Switch } from '../../ui/switch.tsx';
import type { SetupProps } from '../app-game.ts';
import type { GameOptions } from '../options.ts';

function BoardSize({ setup, onChange }: SetupProps) {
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

export const options: GameOptions = { Usual: BoardSize };
