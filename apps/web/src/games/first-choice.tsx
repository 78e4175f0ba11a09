import { Choice } from '../kit/choice.tsx';
import { useKit } from '../kit/kit.ts';
import type { SetupProps } from './app-game.ts';

export function FirstChoice({ setup, names, onChange }: SetupProps & { readonly names: readonly string[] }) {
  const { t } = useKit();
  return (
    <>
      <h3>{t('setup.first')}</h3>
      <Choice
        names
        label={t('setup.first')}
        value={Number(setup.options.first ?? 0)}
        options={names.map((text, value) => ({ value, text }))}
        onChange={(first) => onChange({ ...setup, options: { ...setup.options, first } })}
      />
    </>
  );
}
