import { planTurn } from '@skiptable/bots';
import { beginMatch, type Game, type MatchState, type Seat, takeMove } from '@skiptable/engine';
import { isPerson } from '../report.ts';

/** Who plays what. A seat of the kind `human` is the learning program's. */
export interface EpisodeSettings {
  readonly game: Game;
  readonly options: { readonly first?: number | 'random' | undefined };
  readonly seats: readonly Seat[];
  readonly teacher: Seat | undefined;
}

/** One game, where it waits for the program or is over. */
export interface Episode {
  readonly match: MatchState;
  /** How many moves it has had. */
  readonly moves: number;
  /** The program's seat whose turn it is, or else the one that moved last. */
  readonly seat: number;
  /** The teacher's moves from here. It keeps to them for as long as the program does. */
  readonly teacherMoves: readonly string[];
}

/** With the seed that a bot has in `play`, so that the same deal and moves give the same game there. */
function planOf(game: Game, { kind, skill }: Seat, { state }: MatchState, moves: number): string[] {
  if (kind === 'human') return [];
  const view = game.view(state, game.turn(state));
  return planTurn(game, view, { level: kind, skill, seed: `1/${moves}` }).map((move) => game.formatMove(move));
}

/** Lets the opponents move until the game needs the program. */
function playOn({ game, seats, teacher }: EpisodeSettings, from: Episode): Episode {
  let { match, moves } = from;
  for (;;) {
    const seat = game.turn(match.state);
    const opponent = seats[seat]?.kind === 'human' ? undefined : seats[seat];
    if (match.outcome) return { match, moves, seat: opponent ? from.seat : seat, teacherMoves: [] };
    if (!opponent) {
      const teacherMoves =
        teacher && from.teacherMoves.length === 0 ? planOf(game, teacher, match, moves) : from.teacherMoves;
      return { match, moves, seat, teacherMoves };
    }
    for (const text of planOf(game, opponent, match, moves)) {
      match = takeMove(game, match, { seat, text });
      moves++;
    }
  }
}

/** A new deal, played on to the program's first turn. */
export function beginEpisode(settings: EpisodeSettings, seed: string): Episode {
  const { game, seats, options } = settings;
  const seat = seats.findIndex(isPerson);
  return playOn(settings, { match: beginMatch(game, { seats, options, seed }), moves: 0, seat, teacherMoves: [] });
}

/** The game after the program's move and the opponents' replies. Throws a `RuleError` for a move that is not legal. */
export function stepEpisode(settings: EpisodeSettings, before: Episode, text: string): Episode {
  const { game } = settings;
  const match = takeMove(game, before.match, { seat: game.turn(before.match.state), text });
  const teacherMoves = match.move?.text === before.teacherMoves[0] ? before.teacherMoves.slice(1) : [];
  return playOn(settings, { match, moves: before.moves + 1, seat: before.seat, teacherMoves });
}
