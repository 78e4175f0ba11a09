import { Choice } from '../ui/choice.tsx';
import { useUi } from '../ui/context.ts';
import { DAY, minutesAndSeconds } from './clock.ts';

interface Props {
  readonly value: number | null;
  /** Leaves out the clocks that somebody who is not there could not keep to. */
  readonly onlySlow?: boolean;
  onChange(seconds: number | null): void;
}

export function TurnTime({ onlySlow = false, ...choice }: Props) {
  const { t } = useUi();
  const live = [30, 60, 120, 300].map((value) => ({ value, text: minutesAndSeconds(value), disabled: onlySlow }));
  const days = [1, 3].map((count) => ({ value: count * DAY, text: t('online.days', { count }) }));
  return (
    <>
      <h3>{t('online.turnTime')}</h3>
      <Choice
        label={t('online.turnTime')}
        options={[{ value: null, text: t('online.clockOff') }, ...live]}
        {...choice}
      />
      <h3>{t('slow.title')}</h3>
      <Choice label={t('slow.title')} options={[...days, { value: 0, text: t('slow.noClock') }]} {...choice} />
    </>
  );
}
