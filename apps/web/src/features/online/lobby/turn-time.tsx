import { Choice } from '../../../ui/choice.tsx';
import { useUi } from '../../../ui/context.ts';
import { DAY, minutesAndSeconds } from '../clock.ts';

export function TurnTime(choice: { value: number; onChange(seconds: number): void }) {
  const { t } = useUi();
  const live = [30, 60, 120, 300].map((value) => ({ value, text: minutesAndSeconds(value) }));
  const days = [1, 3].map((count) => ({ value: count * DAY, text: t('online.days', { count }) }));
  return (
    <>
      <h3>{t('online.turnTime')}</h3>
      <Choice label={t('online.turnTime')} options={live} {...choice} />
      <h3>{t('slow.title')}</h3>
      <Choice label={t('slow.title')} options={[...days, { value: 0, text: t('slow.noClock') }]} {...choice} />
    </>
  );
}
