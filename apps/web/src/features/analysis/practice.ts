import { type GameRecord, type MatchState, recordOf } from '@skiptable/engine';

/** The match up to this moment, for one person to play on in this seat. The computer takes any other person's. */
export function practiceFrom(match: MatchState, own: number): GameRecord {
  const record = recordOf(match);
  const seats = record.seats.map((seat, i) => {
    if (i === own) return seat.kind === 'human' ? seat : ({ kind: 'human' } as const);
    return seat.kind === 'human' ? ({ kind: 'hard' } as const) : seat;
  });
  return { ...record, seats };
}
