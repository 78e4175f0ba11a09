import { skipBo } from '@skiptable/engine/skip-bo';
import { refusalOf, withOptions } from '../../profile/setups.ts';
import { Choice } from '../../ui/choice.tsx';
import { useUi } from '../../ui/context.ts';
import { Fold } from '../../ui/fold.tsx';
import type { MoreProps } from '../app-game.ts';
import type { GameOptions, UsualProps } from '../options.ts';
import { HouseRules, RulePoints } from './house-rules.tsx';
import { hasHouseRules, nameOf, RULE_SETS, resolvedOptions, withStock } from './resolved-options.ts';

const STOCKS = [10, 15, 20, 25, 30];
const TARGETS = [100, 250, skipBo.match?.target ?? 0];

function RulesChoice({ setup, onChange, unanswered }: UsualProps) {
  const { t } = useUi();
  return (
    <Choice
      label={t('skip-bo.rules')}
      value={unanswered && !setup.options.rules ? undefined : nameOf(resolvedOptions(setup).rules)}
      options={RULE_SETS.map((value) => ({
        value,
        text: t(`home.skip-bo.${value}`),
        detail: t(`skip-bo.rules.${value}.line`),
      }))}
      onChange={(rules) => onChange(withOptions(setup, { rules }))}
    />
  );
}

function Usual(props: UsualProps) {
  const { setup, onChange } = props;
  const { t } = useUi();
  const { stock, stocks } = resolvedOptions(setup);
  const fits = (size: number) => !refusalOf(skipBo, withStock(setup, size).options, setup.seats.length);
  const label = stocks ? t('skip-bo.largestStock', { sizes: stocks.join(' / ') }) : t('skip-bo.stockSize');
  return (
    <>
      <h3>{t('skip-bo.rules')}</h3>
      <RulesChoice {...props} />
      <h3>{label}</h3>
      <Choice
        label={label}
        value={stocks ? Math.max(...stocks) : stock}
        options={STOCKS.map((value) => ({ value, text: String(value), disabled: !fits(value) }))}
        onChange={(size) => onChange(withStock(setup, size))}
      />
    </>
  );
}

function More(props: MoreProps) {
  const { setup, onChange } = props;
  const { t } = useUi();
  return (
    <>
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
      <Fold title={t('home.skip-bo.ownRules')} inUse={hasHouseRules(setup)}>
        <HouseRules {...props} />
      </Fold>
    </>
  );
}

export const options: GameOptions = {
  Usual,
  More,
  RulePoints,
  usesMore: (setup) => setup.target !== undefined || hasHouseRules(setup),
};
