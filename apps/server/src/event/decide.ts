// What each request changes in an event, or why it is refused. `null` means no change is needed.
import { randomBytes } from 'node:crypto';
import { RuleError, tidyName } from '@skiptable/engine';
import { LIMITS, type Requests } from '@skiptable/online/protocol';
import { changesNothing, type DeviceChange } from '../push/subscriber.ts';
import type { Change } from './entry.ts';
import { seatRound } from './seating.ts';
import { historiesIn } from './standings.ts';
import { type EventState, hasRoundToCome, isFinished, playerOf, tablesInPlay, toBeSeated } from './state.ts';

/** These bound an event's log. They are far beyond real use. */
const MOST = { everJoined: 400, playerChanges: 40, organiserChanges: 1000 };

const UNNAMED = 'Player';

export function mustOrganise({ organisers }: EventState, key: string) {
  if (!organisers.includes(key)) throw new RuleError('not-organiser', 'Only the organiser can do that');
}

function checkChanges(changes: number, most: number) {
  if (changes >= most) throw new RuleError('too-many-changes', `At most ${most} such changes in an event`, { most });
}

/** Standings with two of one name could not be read, so the second gets a number. */
function distinctName({ players }: EventState, player: number | null, typed: string): string {
  const others = players.filter(({ status }, other) => other !== player && status !== 'removed');
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  const wanted = tidyName(typed) || UNNAMED;
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) {
    name = `${tidyName(wanted, LIMITS.name - ` ${number}`.length) || UNNAMED} ${number}`;
  }
  return name;
}

function checkRoomFor(event: EventState, isNew: boolean) {
  const most = LIMITS.players;
  if (isFinished(event) || !hasRoundToCome(event)) throw new RuleError('event-over', 'This event seats no more rounds');
  if (toBeSeated(event).length >= most || (isNew && event.players.length >= MOST.everJoined))
    throw new RuleError('event-full', `An event has at most ${most} players`, { most });
}

export function join(
  event: EventState,
  key: string,
  guest: Pick<Requests['joinEvent'], 'name' | 'face'>,
): Change | null {
  const player = playerOf(event, key);
  const before = event.players[player ?? -1];
  if (guest.name === undefined && (before || event.organisers.includes(key))) return null;
  // Whoever has played can always come to see how it ended.
  if (before && (isFinished(event) || !hasRoundToCome(event))) return null;
  if (before?.status === 'removed') throw new RuleError('removed', 'The organiser has removed this player');
  if (before?.status !== 'playing') checkRoomFor(event, !before);
  const name = before && (before.renamed || !guest.name) ? before.name : distinctName(event, player, guest.name ?? '');
  const face = guest.face ?? before?.face;
  if (before?.status === 'playing' && name === before.name && face === before.face) return null;
  checkChanges(before?.changes ?? 0, MOST.playerChanges);
  return { type: 'join', key, name, face };
}

export function leave(event: EventState, key: string): Change | null {
  const player = playerOf(event, key) ?? -1;
  const status = event.players[player]?.status;
  return (status === 'playing' || status === 'absent') && !isFinished(event) ? { type: 'leave', player } : null;
}

export function notify(event: EventState, key: string, change: DeviceChange): Change | null {
  const player = playerOf(event, key) ?? -1;
  const before = event.players[player];
  if (!before) throw new RuleError('not-seated', 'That token is no player’s there');
  if (changesNothing(before, change)) return null;
  if (change.subscriber) checkChanges(before.changes, MOST.playerChanges);
  return { type: 'notify', player, ...change };
}

export function addOrganiser(event: EventState, key: string, granter: string): Change | null {
  if (event.organisers.includes(key)) return null;
  mustOrganise(event, granter);
  checkChanges(event.organiserChanges, MOST.organiserChanges);
  return { type: 'organiser', key };
}

function managedPlayer(event: EventState, key: string, player: number) {
  mustOrganise(event, key);
  const found = event.players[player];
  if (!found) throw new RuleError('bad-option', 'The event has no such player', { field: 'player' });
  return found;
}

export function rename(event: EventState, key: string, request: Requests['renamePlayer']): Change | null {
  const { player } = request;
  const [before, name] = [managedPlayer(event, key, player), distinctName(event, player, request.name)];
  if (name === before.name) return null;
  checkChanges(event.organiserChanges, MOST.organiserChanges);
  return { type: 'rename', player, name };
}

export const withdraw = (event: EventState, key: string, { player }: Requests['withdrawPlayer']): Change | null =>
  leave(event, managedPlayer(event, key, player).key) && { type: 'withdraw', player };

export const remove = (event: EventState, key: string, { player }: Requests['removePlayer']): Change | null =>
  managedPlayer(event, key, player).status === 'removed' ? null : { type: 'remove', player };

/** The next round's tables. With nobody left to seat, the event ends. */
export function nextSeating(event: EventState, random = Math.random): Change {
  const histories = historiesIn(event);
  const entrants = toBeSeated(event).flatMap((player) => (histories[player] ? { ...histories[player], player } : []));
  if (entrants.length === 0) return { type: 'end' };
  const tables = seatRound(entrants, event.plan.seats, random);
  return { type: 'seat', tables: tables.map((players) => ({ room: randomBytes(8).toString('hex'), players })) };
}

/** Whether a request for the next round is still to be met. Throws if it cannot be. */
export function needsSeating(event: EventState, key: string, { round }: Requests['nextRound']): boolean {
  mustOrganise(event, key);
  if (event.rounds.length > round) return false;
  const tables = tablesInPlay(event).length;
  if (tables > 0) throw new RuleError('round-goes-on', `Tables that are still playing: ${tables}`, { tables });
  if (isFinished(event)) throw new RuleError('event-over', 'This event has finished');
  if (event.rounds.length === 0 && toBeSeated(event).length === 0)
    throw new RuleError('no-players', 'Nobody has joined');
  return true;
}

export function endRound(event: EventState, key: string, { round }: Requests['endRound']): Change | null {
  mustOrganise(event, key);
  const goesOn = round === event.rounds.length && tablesInPlay(event).length > 0 && !event.rounds.at(-1)?.timeUp;
  return goesOn ? { type: 'timeUp' } : null;
}

export function end(event: EventState, key: string): Change | null {
  mustOrganise(event, key);
  return hasRoundToCome(event) ? { type: 'end' } : null;
}
