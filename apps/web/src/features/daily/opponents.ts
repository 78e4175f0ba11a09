import { botSeat, type Seat } from '@skiptable/engine';
import type { Translate } from '../../i18n/translate.ts';
import { namesOf } from '../../ui/names.ts';

/** Fox, or for whoever cannot beat her, Rabbit. */
export const dailySeats = (gentle = false): Seat[] => [{ kind: 'human' }, gentle ? botSeat(3) : { kind: 'hard' }];

export const opponentName = (t: Translate, gentle = false) => namesOf(t, dailySeats(gentle))[1] ?? '';
