// The only code here that looks inside a match's `log`, which is the engine's own.
import type { MatchState } from '@skiptable/engine';

type Played = MatchState['log']['played'];

/** A match as JSON. Its moves are one text, a line each, which is quick to read however many there are. */
export type PackedMatch = Omit<MatchState, 'log'> & {
  readonly log: Omit<MatchState['log'], 'played'> & { readonly played: string };
};

/** No move is sent again after this many others, and each step back has its cost. */
const MOST_AGO = 1000;

/** The move of this round that was made so many moves ago. The last is 1. */
export function movesAgo({ log }: MatchState, ago: number): MatchState['move'] {
  let played = ago > 0 && ago <= MOST_AGO ? log.played : null;
  for (let steps = 1; played && steps < ago; steps++) played = played.before;
  return played?.move ?? null;
}

export function packMatch(match: MatchState): PackedMatch {
  const lines: string[] = [];
  for (let one = match.log.played; one; one = one.before) {
    lines.push(`${one.move.seat}${one.move.standIn ? '*' : ' '}${one.move.text}`);
  }
  return { ...match, log: { ...match.log, played: lines.reverse().join('\n') } };
}

export function unpackMatch(packed: PackedMatch): MatchState {
  const lines = packed.log.played ? packed.log.played.split('\n') : [];
  const played = lines.reduce<Played>((before, line, i) => {
    const move = { seat: Number(line[0]), text: line.slice(2), ...(line[1] === '*' && ({ standIn: true } as const)) };
    return { move, count: i + 1, before };
  }, null);
  return { ...packed, log: { ...packed.log, played } };
}
