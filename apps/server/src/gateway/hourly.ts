import { RuleError } from '@skiptable/engine';
import type { HourlyCount } from '../store/store.ts';
import type { Caller } from './caller.ts';

const HOURLY = {
  opened: { setting: 'roomsAnHour', code: 'too-many-rooms', things: 'new rooms' },
  seated: { setting: 'tablesAnHour', code: 'too-many-rooms', things: 'tables of events' },
  guessed: { setting: 'guessesAnHour', code: 'too-many-guesses', things: 'wrong codes' },
  sought: { setting: 'searchesAnHour', code: 'too-many-searches', things: 'searches' },
} as const satisfies Record<HourlyCount, object>;

/** Counts more for the caller's address, and refuses them if this hour has had too many. */
export async function countHourly({ store, settings, address }: Caller, what: HourlyCount, more = 1) {
  const { setting, code, things } = HOURLY[what];
  const most = settings[setting];
  if ((await store.count(what, address, more)) > most)
    throw new RuleError(code, `At most ${most} ${things} an hour`, { most });
}
