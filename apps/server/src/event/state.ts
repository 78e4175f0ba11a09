import type { EventInfo } from '@skiptable/online/protocol';
import type { PushAddress } from '../push/subscriber.ts';
import { isSlow } from '../room/timing.ts';
import type { Plan, Seating, TableResult } from './entry.ts';

export interface Player extends PushAddress {
  readonly key: string;
  readonly name: string;
  readonly face?: string | undefined;
  readonly status: EventInfo['standings'][number]['status'] | 'removed';
  /** It was the organiser who last ended their playing. */
  readonly stoppedByOrganiser?: boolean;
  /** The organiser has named them, so they cannot. */
  readonly renamed?: true;
  /** How many of their last tables they never came to. */
  readonly missed?: number;
  /** How many of the entries are of their own making. */
  readonly changes: number;
}

export interface Table extends Seating {
  readonly result?: TableResult;
}

export interface Round {
  readonly tables: readonly Table[];
  /** When all of its rooms were open. Its time counts from then. */
  readonly opened?: number;
  /** When its time is up, if an outage has moved that. */
  readonly until?: number;
  readonly timeUp?: true;
}

/** What an event's entries add up to. It is never changed. */
export interface EventState {
  readonly plan: Plan;
  readonly code: string;
  /** The keys that may run it. */
  readonly organisers: readonly string[];
  /** How many renamings and organisers they have added. */
  readonly organiserChanges: number;
  /** All who have ever joined. A player's number is their place here. */
  readonly players: readonly Player[];
  readonly rounds: readonly Round[];
  /** The `seq` of the last entry that the round's rooms have yet to be told of. */
  readonly unsynced: number | null;
  readonly ended: boolean;
  /** How many entries there are. */
  readonly seq: number;
}

export const isLeague = ({ plan }: EventState) => isSlow(plan);

export function playerOf({ players }: EventState, key: string): number | null {
  const player = players.findIndex((one) => one.key === key);
  return player < 0 ? null : player;
}

/** The numbers of those whom the next round would seat. */
export const toBeSeated = ({ players }: EventState) =>
  players.flatMap(({ status }, player) => (status === 'playing' ? player : []));

export const tablesInPlay = ({ rounds }: EventState) => rounds.at(-1)?.tables.filter(({ result }) => !result) ?? [];

export const hasRoundToCome = ({ plan, rounds, ended }: EventState) => !ended && rounds.length < plan.rounds;

/** Somebody who is absent may yet come back, so they keep an event from being empty. */
const isEmpty = ({ players, rounds }: EventState) =>
  rounds.length > 0 && players.every(({ status }) => status === 'left' || status === 'removed');

export const isFinished = (event: EventState) =>
  tablesInPlay(event).length === 0 && (!hasRoundToCome(event) || isEmpty(event));

/** When the round's time is up, if anything waits for that: a table, or a league's next round. */
export function deadlineOf(event: EventState): number | null {
  const [{ roundSeconds }, { opened, until, timeUp } = {}] = [event.plan, event.rounds.at(-1)];
  const matters = tablesInPlay(event).length > 0 ? !timeUp : isLeague(event) && !isFinished(event);
  return matters && roundSeconds && opened ? (until ?? opened + 1000 * roundSeconds) : null;
}

/** When the event next has something to do by itself. It follows from the entries alone, so any server can take it up. */
export const nextTaskAt = (event: EventState) => (event.unsynced === null ? deadlineOf(event) : 0);
