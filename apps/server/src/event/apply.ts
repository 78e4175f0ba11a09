import { RuleError } from '@skiptable/engine';
import { devicesAfter } from '../push/subscriber.ts';
import { type Entry, FORMAT } from './entry.ts';
import { type EventState, isLeague, type Player, playerOf, type Round, tablesInPlay } from './state.ts';

/** The oldest of more gives up the role. */
const MOST_ORGANISERS = 8;

const withPlayer = (event: EventState, player: number, change: (before: Player) => Partial<Player>): EventState => ({
  ...event,
  players: event.players.map((one, i) => (i === player ? { ...one, ...change(one) } : one)),
});

const withRound = (event: EventState, change: (round: Round) => Partial<Round>): EventState => ({
  ...event,
  rounds: event.rounds.map((round, i, { length }) => (i === length - 1 ? { ...round, ...change(round) } : round)),
});

const unsynced = (event: EventState): EventState => ({ ...event, unsynced: event.seq });

/** A change to a player concerns their table too, if they are at one. */
const unsyncedIfSeated = (event: EventState, player: number) =>
  tablesInPlay(event).some(({ players }) => players.includes(player)) ? unsynced(event) : event;

function join(event: EventState, { key, name, face }: Entry & { type: 'join' }): EventState {
  const player = playerOf(event, key);
  const joined = { key, name, face, status: 'playing' } as const;
  if (player === null) return { ...event, players: [...event.players, { ...joined, changes: 1 }] };
  return unsyncedIfSeated(
    withPlayer(event, player, ({ changes }) => ({ ...joined, changes: changes + 1 })),
    player,
  );
}

function record(event: EventState, { room, result }: Entry & { type: 'result' }): EventState {
  const seated = tablesInPlay(event).find((table) => table.room === room)?.players ?? [];
  // In a league, one round is a week's holiday.
  const mostMissed = isLeague(event) ? 1 : 0;
  function afterTable(one: Player, player: number): Player {
    const seat = result.seats[seated.indexOf(player)];
    if (!seat || one.status !== 'playing') return one;
    const missed = seat.absent ? (one.missed ?? 0) + 1 : 0;
    return { ...one, missed, status: missed > mostMissed ? 'absent' : 'playing' };
  }
  return {
    ...withRound(event, ({ tables }) => ({
      tables: tables.map((table) => (table.room === room ? { ...table, result } : table)),
    })),
    players: event.players.map(afterTable),
  };
}

function change(event: EventState, entry: Exclude<Entry, { type: 'open' }>): EventState {
  const organiserChanges = event.organiserChanges + 1;
  switch (entry.type) {
    case 'organiser':
      return { ...event, organiserChanges, organisers: [...event.organisers, entry.key].slice(-MOST_ORGANISERS) };
    case 'join':
      return join(event, entry);
    case 'rename':
      return unsyncedIfSeated(
        withPlayer({ ...event, organiserChanges }, entry.player, () => ({ name: entry.name, renamed: true })),
        entry.player,
      );
    case 'leave':
    case 'withdraw':
    case 'remove':
      return unsyncedIfSeated(
        withPlayer(event, entry.player, () => ({
          status: entry.type === 'remove' ? 'removed' : 'left',
          stoppedByOrganiser: entry.type !== 'leave',
        })),
        entry.player,
      );
    case 'notify':
      return withPlayer(event, entry.player, (one) => ({
        devices: devicesAfter(one, entry),
        changes: one.changes + 1,
      }));
    case 'seat':
      return unsynced({ ...event, rounds: [...event.rounds, { tables: entry.tables }] });
    case 'synced':
      return withRound({ ...event, unsynced: null }, ({ opened = entry.at }) => ({ opened }));
    case 'result':
      return record(event, entry);
    case 'timeUp':
      return unsynced(withRound(event, () => ({ timeUp: true })));
    case 'extend':
      return withRound(event, () => ({ until: entry.until }));
    case 'end':
      return { ...event, ended: true };
    default:
      throw new Error(`There is no such change: ${JSON.stringify(entry satisfies never).slice(0, 40)}`);
  }
}

/** The event after one more entry. */
export function apply(event: EventState | null, entry: Entry): EventState {
  if ('format' in entry && entry.format > FORMAT)
    throw new RuleError('bad-version', 'This event comes from a newer release');
  if (entry.type !== 'open') {
    if (!event) throw new Error('An event starts with its opening');
    return change({ ...event, seq: event.seq + 1 }, entry);
  }
  const { plan, code, key } = entry;
  return {
    plan,
    code,
    organisers: [key],
    organiserChanges: 0,
    players: [],
    rounds: [],
    unsynced: null,
    ended: false,
    seq: 1,
  };
}
