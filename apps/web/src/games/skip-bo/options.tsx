import { skipBo } from '@skiptable/engine/skip-bo';
import { Choice } from '../../kit/choice.tsx';
import { useKit } from '../../kit/kit.ts';
import type { SetupProps } from '../app-game.ts';

const RULES = ['open', 'classic'] as const;
const STOCKS = [10, 15, 20, 25, 30];
const TARGETS = [100, 250, skipBo.match?.target ?? 0];

/** An online room has its rules written out, where the home screen has their name. */
const isNamed = (rules: unknown, name: (typeof RULES)[number]) =>
  rules === name || JSON.stringify(rules) === JSON.stringify(skipBo.resolveOptions({ rules: name }).rules);

export function RulesChoice({ setup, onChange }: SetupProps) {
  const { t } = useKit();
  return (
    <Choice
      label={t('skip-bo.rules')}
      value={RULES.find((name) => isNamed(setup.options.rules ?? 'open', name))}
      options={RULES.map((value) => ({
        value,
        text: t(`skip-bo.rules.${value}`),
        detail: t(`skip-bo.rules.${value}.line`),
      }))}
      onChange={(rules) => onChange({ ...setup, options: { ...setup.options, rules } })}
    />
  );
}

function fits(players: number, stock: number) {
  try {
    skipBo.resolveOptions({ players, stock });
    return true;
  } catch {
    return false;
  }
}

export function MoreOptions({ setup, onChange }: SetupProps) {
  const { t } = useKit();
  const players = setup.seats.length;
  return (
    <>
      <h3>{t('skip-bo.rules')}</h3>
      <RulesChoice setup={setup} onChange={onChange} />
      <h3>{t('skip-bo.stockSize')}</h3>
      <Choice
        label={t('skip-bo.stockSize')}
        value={setup.options.stock ?? skipBo.resolveOptions({ players }).stock}
        options={STOCKS.map((value) => ({ value, text: String(value), disabled: !fits(players, value) }))}
        onChange={(stock) => onChange({ ...setup, options: { ...setup.options, stock } })}
      />
      <h3>{t('setup.length')}</h3>
      <Choice
        label={t('setup.length')}
        value={setup.target}
        options={[
          { value: undefined, text: t('setup.oneRound') },
          ...TARGETS.map((target) => ({ value: target, text: t('setup.matchTo', { target }) })),
        ]}
        onChange={(target) => onChange({ ...setup, target })}
      />
    </>
  );
}
