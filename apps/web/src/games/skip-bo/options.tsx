import { skipBo } from '@skiptable/engine/skip-bo';
import { refusalOf, withOptions } from '../../profile/setups.ts';
import { Choice } from '../../ui/choice.tsx';
import { useUi } from '../../ui/context.ts';
import type { MoreProps, SetupProps } from '../app-game.ts';
import { HouseRules } from './house-rules/house-rules.tsx';
import { nameOf, RULE_SETS, resolvedOptions } from './resolved-options.ts';

const STOCKS = [10, 15, 20, 25, 30];
const TARGETS = [100, 250, skipBo.match?.target ?? 0];

function RulesChoice({ setup, onChange }: SetupProps) {
  const { t } = useUi();
  return (
    <Choice
      label={t('skip-bo.rules')}
      value={nameOf(resolvedOptions(setup).rules)}
      options={RULE_SETS.map((value) => ({
        value,
        text: t(`home.skip-bo.${value}`),
        detail: t(`skip-bo.rules.${value}.line`),
      }))}
      onChange={(rules) => onChange(withOptions(setup, { rules }))}
    />
  );
}

export function MoreOptions(props: MoreProps) {
  const { setup, onChange } = props;
  const { t } = useUi();
  const fits = (stock: number) => !refusalOf(skipBo, { stock }, setup.seats.length);
  return (
    <>
      <h3>{t('skip-bo.rules')}</h3>
      <RulesChoice setup={setup} onChange={onChange} />
      <HouseRules {...props} />
      <h3>{t('skip-bo.stockSize')}</h3>
      <Choice
        label={t('skip-bo.stockSize')}
        value={resolvedOptions(setup).stock}
        options={STOCKS.map((value) => ({ value, text: String(value), disabled: !fits(value) }))}
        onChange={(stock) => onChange(withOptions(setup, { stock, stocks: undefined }))}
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
