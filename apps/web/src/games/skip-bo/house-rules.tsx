import { type SkipBoRules, skipBo } from '@skiptable/engine/skip-bo';
import { refusalOf, withCount, withOptions } from '../../profile/setups.ts';
import { Choice } from '../../ui/choice.tsx';
import { useUi } from '../../ui/context.ts';
import { Name } from '../../ui/name.tsx';
import { Switch } from '../../ui/switch.tsx';
import type { MoreProps, SetupProps } from '../app-game.ts';
import { nameOf, resolvedOptions } from './resolved-options.ts';

const POINTS = [
  { point: 'opening', values: ['any', 'one'] },
  { point: 'completed', values: ['reshuffle', 'aside', 'restart'] },
  { point: 'discard', values: ['optional', 'required'] },
] as const;

const SIZES = Array.from({ length: 26 }, (_, i) => 5 + i);

function Partners({ setup, names, onChange, onSwap }: MoreProps) {
  const { t } = useUi();
  const { partners } = resolvedOptions(setup);
  const half = names.length / 2;
  const seated = () => withCount(skipBo, setup, names.length > 4 ? 6 : 4);
  return (
    <>
      <Switch
        label={t('home.skip-bo.partners')}
        line={t('house.partners.line')}
        on={partners}
        onChange={(on) => onChange(withOptions(on ? seated() : setup, { partners: on || undefined }))}
      />
      {partners &&
        names.slice(0, half).map((name, seat) => (
          <label class="pick" key={seat}>
            <b translate={false}>
              <bdi>{name}</bdi> +
            </b>
            <select
              translate={false}
              aria-label={t('house.partnerOf', { name })}
              value={seat + half}
              onChange={({ currentTarget }) => onSwap(seat + half, Number(currentTarget.value))}
            >
              {names.map(
                (other, i) =>
                  i !== seat && (
                    <option key={i} value={i}>
                      {other}
                    </option>
                  ),
              )}
            </select>
          </label>
        ))}
    </>
  );
}

function Stocks({ setup, names, onChange }: MoreProps) {
  const { t } = useUi();
  const { stock, stocks } = resolvedOptions(setup);
  const choose = (sizes: readonly number[] | undefined) => onChange(withOptions(setup, { stocks: sizes }));
  const fits = (sizes: readonly number[]) => !refusalOf(skipBo, { stocks: sizes }, names.length);
  return (
    <>
      <Switch
        label={t('house.stocks')}
        line={t('house.stocks.line')}
        on={stocks !== undefined}
        onChange={(on) => choose(on ? names.map(() => stock) : undefined)}
      />
      {stocks?.map((size, seat) => (
        <label class="pick" key={seat}>
          <Name>{names[seat]}</Name>
          <select
            aria-label={t('house.stockOf', { name: names[seat] ?? '' })}
            value={size}
            onChange={({ currentTarget }) => choose(stocks.with(seat, Number(currentTarget.value)))}
          >
            {SIZES.filter((other) => fits(stocks.with(seat, other))).map((other) => (
              <option key={other} value={other}>
                {other}
              </option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}

/** The points in which the two sets of rules differ, one by one. */
export function RulePoints({ setup, onChange }: SetupProps) {
  const { t } = useUi();
  const { rules } = resolvedOptions(setup);
  const choose = (next: SkipBoRules) => onChange(withOptions(setup, { rules: nameOf(next) ?? next }));
  return (
    <>
      {POINTS.map(({ point, values }) => (
        <section key={point}>
          <h3>{t(`house.${point}`)}</h3>
          <Choice
            label={t(`house.${point}`)}
            value={rules[point]}
            options={values.map((value) => ({ value, text: t(`house.${value}`), detail: t(`house.${value}.line`) }))}
            onChange={(value) => choose({ ...rules, [point]: value })}
          />
        </section>
      ))}
    </>
  );
}

/** Every rule that the two sets do not settle in one tap, each with a line that explains it. */
export const HouseRules = (props: MoreProps) => (
  <>
    <Partners {...props} />
    <Stocks {...props} />
    <RulePoints {...props} />
  </>
);
