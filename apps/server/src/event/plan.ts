// The event that an organiser asks for, checked.
import { RuleError, tidyName } from '@skiptable/engine';
import { LIMITS, type Requests } from '@skiptable/online/protocol';
import { checkTableConfig } from '../room/table-config.ts';
import type { Plan } from './entry.ts';

/** One player who has gone would otherwise hold up every table's next round. */
const TURN_SECONDS = 60;

/** Options about one seat or another, where an event seats people afresh in each round, each for themselves. */
const BY_SEAT = ['first', 'stocks', 'partners'];

export function checkPlan(request: Requests['openEvent']): Plan {
  const { name = '', game, seats, rounds, roundSeconds = null, turnSeconds = TURN_SECONDS } = request;
  const field = BY_SEAT.find((option) => request.options?.[option]);
  if (field) throw new RuleError('bad-option', `An event has no ${field}, since it decides who sits where`, { field });
  const { options } = checkTableConfig(game, { seats: Array(seats).fill('human'), options: request.options });
  return { name: tidyName(name, LIMITS.eventName), game, options, seats, rounds, roundSeconds, turnSeconds };
}
