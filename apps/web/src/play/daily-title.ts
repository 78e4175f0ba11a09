import { shortDate } from '../profile/calendar.ts';
import type { Ui } from '../ui/context.ts';

/** A day's deal, as `Daily deal · 25 Dec`. */
export const dailyTitle = ({ t, locale }: Pick<Ui, 't' | 'locale'>, date: string) =>
  `${t('daily.title')} · ${shortDate(date, locale.value.language)}`;
