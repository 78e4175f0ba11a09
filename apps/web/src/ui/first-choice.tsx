import { t } from '../i18n/translate.ts';
import type { SetupProps } from '../table/table-game.ts';
import { Choice } from './choice.tsx';

export function FirstChoice({ setup, names, onChange }: SetupProps & { readonly names: readonly string[] }) {
  return (
    <>
      <h3>{t('setup.first')}</h3>
      <Choice
        label={t('setup.first')}
        value={Number(setup.options.first ?? 0)}
        options={names.map((text, value) => ({ value, text }))}
        onChange={(first) => onChange({ ...setup, options: { ...setup.options, first } })}
      />
    </>
  );
}
