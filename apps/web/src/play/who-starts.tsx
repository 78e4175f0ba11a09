import type { SetupProps } from '../games/app-game.ts';
import { withOptions } from '../profile/setups.ts';
import { Choice } from '../ui/choice.tsx';
import { useUi } from '../ui/context.ts';

export function WhoStarts({ setup, names, onChange }: SetupProps & { readonly names: readonly string[] }) {
  const { t } = useUi();
  return (
    <>
      <h3>{t('setup.first')}</h3>
      <Choice
        names
        label={t('setup.first')}
        value={setup.options.first ?? 0}
        options={[...names.map((text, value) => ({ value, text })), { value: 'random', text: t('setup.random') }]}
        onChange={(first) => onChange(withOptions(setup, { first }))}
      />
    </>
  );
}
