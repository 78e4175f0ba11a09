// All that goes to a client of an event. It is the same for everybody, and holds no key.
import type { EventInfo, EventTable } from '@skiptable/online/protocol';
import { pointsAt, standingsIn } from './standings.ts';
import {
  deadlineOf,
  type EventState,
  hasRoundToCome,
  isFinished,
  isLeague,
  type Table,
  tablesInPlay,
} from './state.ts';
import type { countsIn } from './tables.ts';

export function tableInfo({ players }: EventState, table: Table, counts?: ReturnType<typeof countsIn>): EventTable {
  const { room, result } = table;
  const seats = table.players.map((player, seat) => {
    const { name = null, status } = players[player ?? -1] ?? {};
    const who = { player, name: status === 'removed' ? '' : name };
    if (!result) return { ...who, ...counts?.[seat] };
    const { absent: _, ...ended } = result.seats[seat] ?? {};
    return { ...who, ...ended, ...(player !== null && { points: pointsAt(result, seat) }) };
  });
  return { room, seats, ending: result?.ending };
}

/** Nobody is sent to a table before it is open. */
export const openedRounds = ({ rounds }: EventState) => rounds.filter(({ opened }) => opened);

function phaseOf(event: EventState): EventInfo['phase'] {
  const round = event.rounds.at(-1);
  if (round && !round.opened) return 'seating';
  if (isFinished(event)) return 'finished';
  if (tablesInPlay(event).length === 0) return 'waiting';
  return round?.timeUp ? 'last-turns' : 'playing';
}

/** Many ask for the same, and making it walks every result. */
const infos = new WeakMap<EventState, Omit<EventInfo, 'msLeft'>>();

export function infoOf(id: string, event: EventState): EventInfo {
  const { plan, seq, code, players, rounds } = event;
  const [opened, deadline] = [openedRounds(event), deadlineOf(event)];
  const info = infos.get(event) ?? {
    ...plan,
    seq,
    id,
    code,
    options: { ...plan.options },
    rounds: hasRoundToCome(event) && !isFinished(event) ? plan.rounds : rounds.length,
    league: isLeague(event),
    round: opened.length,
    phase: phaseOf(event),
    standings: standingsIn(event),
    removed: players.flatMap(({ status }, player) => (status === 'removed' ? player : [])),
    tables: opened.at(-1)?.tables.map((table) => tableInfo(event, table)) ?? [],
  };
  infos.set(event, info);
  return { ...info, msLeft: deadline && Math.max(0, deadline - Date.now()) };
}
