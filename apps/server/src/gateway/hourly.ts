import { RuleError } from '@skiptable/engine';
import type { HourlyCount } from '../store/store.ts';
import type { Caller } from './caller.ts';

const HOURLY = {
  opened: { setting: 'roomsAnHour', code: 'too-many-rooms', things: 'new rooms' },
  guessed: { setting: 'guessesAnHour', code: 'too-many-guesses', things: 'wrong codes' },
  sought: { setting: 'searchesAnHour', code: 'too-many-searches', things: 'searches' },
} as const satisfies Record<HourlyCount, object>;

/** Counts one more for the caller's address, and refuses it if this hour has had too many. */
export async function countHourly({ store, settings, address }: Caller, what: HourlyCount) {
  const { setting, code, things } = HOURLY[what];
  const most = settings[setting];
  if ((await store.count(what, address)) > most)
    throw new RuleError(code, `At most ${most} ${things} an hour`, { most });
}
