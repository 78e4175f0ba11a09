import type { Seat } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import type { AppGame } from '../games/app-game.ts';
import type { Mood } from '../ui/faces/faces.ts';

/** What an opponent may say: at the start, of its own big move, and of a person's. It is fixed, and so cannot tell of a card. */
type Line = 'hello' | 'proud' | 'praise';

/** How the table takes a move. A seat with no mood is unmoved. */
export interface Reaction {
  readonly moods: readonly Mood[];
  readonly remark?: { readonly seat: number; readonly line: Line };
}

type Seen = Pick<Update, 'view' | 'events' | 'last' | 'outcome' | 'moves' | 'round'>;

/** The reaction to an update, if it calls for one. It is the same whoever's view it has, and so tells nothing. */
export function reactionTo(game: AppGame, seats: readonly Seat[], update: Seen): Reaction | null {
  const { last, outcome, view, round, moves } = update;
  const gladOf = (glad: readonly (number | null)[]) =>
    seats.map((_, seat): Mood => (glad.includes(seat) ? 'glad' : 'sorry'));
  const bots = seats.flatMap(({ kind }, seat) => (kind === 'human' ? [] : seat));
  // The bots take turns to speak.
  const speaker = bots[moves % bots.length];
  const saying = (line: Line, seat = speaker) => (seat === undefined ? undefined : { seat, line });

  if (outcome) return { moods: gladOf(outcome.winners) };
  if (!last) return round === 1 ? { moods: [], remark: saying('hello') } : null;
  if (!game.isBigMove(update)) return null;
  return {
    moods: gladOf([last.seat, game.partnerOf?.(view, last.seat) ?? null]),
    remark: bots.includes(last.seat) ? saying('proud', last.seat) : saying('praise'),
  };
}
