import type { GameRecord, Outcome } from '@skiptable/engine';
import type { Profile } from '../profile/profile.ts';
import { pack } from './sharing.ts';

/** Equal for the same deals and moves, whoever tells of them and under whatever names. */
export function idOf({ game, rounds }: GameRecord): string {
  const text = JSON.stringify([game, rounds.map(({ seed, moves }) => [seed, moves])]);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return `${hash}-${text.length}`;
}

/** Puts a match that has just ended at the head of the history, even if the clock has been put back. */
export function keepFinished({ history }: Profile, record: GameRecord, outcome: Outcome, seat: number | undefined) {
  const packed = pack(record);
  const at = Math.max(Date.now(), (history.all()[0]?.at ?? 0) + 1);
  const [seats, winners, scores] = [[...record.seats], [...outcome.winners], [...outcome.scores]];
  history.add([{ id: idOf(record), at, game: record.game, seat, seats, winners, scores, packed }]);
}
