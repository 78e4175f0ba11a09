// Points and ranks. Nothing is stored but the results, so nothing can be counted twice.
import type { EventInfo } from '@skiptable/online/protocol';
import type { TableResult } from './entry.ts';
import type { EventState } from './state.ts';

/** A point for each rival behind, a bot too, and a half for each that is level. A forfeit scores nothing. */
export function pointsAt({ seats }: TableResult, seat: number): number {
  const own = seats[seat];
  if (!own || own.forfeit) return 0;
  const rivals = seats.filter((other) => other !== own);
  return rivals.reduce((sum, { place }) => sum + (place > own.place ? 1 : place === own.place ? 0.5 : 0), 0);
}

/** What a player has done at the tables that have ended. */
export interface History {
  points: number;
  played: number;
  starts: number;
  /** Each rival, as often as they have met. `null` is a bot. */
  readonly met: (number | null)[];
}

export function historiesIn({ players, rounds }: EventState): History[] {
  const histories = players.map((): History => ({ points: 0, played: 0, starts: 0, met: [] }));
  for (const { players: seated, result } of rounds.flatMap(({ tables }) => tables)) {
    if (!result || result.ending === 'void') continue;
    for (const [seat, player] of seated.entries()) {
      const history = histories[player ?? -1];
      if (!history) continue;
      history.points += pointsAt(result, seat);
      history.played++;
      if (seat === 0) history.starts++;
      history.met.push(...seated.toSpliced(seat, 1));
    }
  }
  return histories;
}

/** Best first. It leaves out those who were removed, and those who left before they had a table. */
export function standingsIn(event: EventState): EventInfo['standings'] {
  const histories = historiesIn(event);
  const seated = new Set(event.rounds.flatMap(({ tables }) => tables.flatMap(({ players }) => players)));
  const rows = event.players.flatMap(({ name, face, status }, player) => {
    const history = histories[player];
    if (!history || status === 'removed' || (status === 'left' && !seated.has(player))) return [];
    const { points, played, met } = history;
    const strength = met.reduce((sum: number, rival) => sum + (histories[rival ?? -1]?.points ?? 0), 0);
    return { player, name, face, points, strength, played, status };
  });
  const order = (a: (typeof rows)[number], b: typeof a) => b.points - a.points || b.strength - a.strength;
  return rows.sort(order).map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => order(other, row) === 0) }));
}
