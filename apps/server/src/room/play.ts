// What deals, moves and resignations do to a room.
import { beginMatch, type MatchState, nextRound, takeMove } from '@skiptable/engine';
import type { Entry } from './entry.ts';
import { type Chair, type Result, type RoomState, seated } from './state.ts';
import { isSlow } from './timing.ts';

export const isDecided = ({ results, match }: RoomState) => results.at(-1)?.match === match;

function decided(room: RoomState, result: Result): RoomState {
  const absent = room.seats.flatMap(({ key, away, lapsed }, seat) =>
    key && (away || lapsed) && !room.movers.includes(seat) ? seat : [],
  );
  const seats = room.seats.map((chair, seat) => {
    const hasWon = result.winners.includes(seat) && !chair.resigned && !absent.includes(seat);
    return hasWon ? { ...chair, wins: (chair.wins ?? 0) + 1 } : chair;
  });
  return { ...room, seats, results: [...room.results, { ...result, ...(absent.length > 0 && { absent }) }] };
}

function scored(room: RoomState, play: MatchState, at: number): RoomState {
  const { outcome } = play.standing;
  if (!outcome) return room;
  const ended = { ...room, finished: [...room.finished, { play, seats: room.seats }] };
  return isDecided(room) ? ended : decided(ended, { ...outcome, match: room.match, at });
}

export function deal(room: RoomState, { seed, first, at }: Entry & { type: 'deal' }): RoomState {
  const { game, options, target, play } = room;
  const dealt = { ...room, first, heir: null, recent: null };
  const unready = room.seats.map((chair): Chair => ({ ...chair, ready: false }));
  if (play && !play.standing.outcome) {
    const round = nextRound(game, play, seed);
    return scored({ ...dealt, seats: unready, play: round, trail: [round] }, round, at);
  }
  const seats = unready.map((chair): Chair => (chair.kind === 'human' && !chair.key ? { kind: 'medium' } : chair));
  const position = play ? undefined : room.position;
  const begun = beginMatch(game, { seats, options: { ...options, first }, target, seed, position });
  return scored({ ...dealt, seats, match: room.match + 1, play: begun, trail: [begun], movers: [] }, begun, at);
}

/** Keeps as many whole turns as there are seats, and the moment before them. */
function trailTo({ game, seats, trail }: RoomState, play: MatchState): readonly MatchState[] {
  const all = [...trail, play];
  const endsTurn = ({ move, state }: MatchState) => move !== null && move.seat !== game.turn(state);
  const from = endsTurn(play) ? all.filter(endsTurn).at(-1 - seats.length) : undefined;
  return from ? all.slice(all.indexOf(from)) : all;
}

export function move(room: RoomState, entry: Entry & { type: 'move' }): RoomState {
  const { game } = room;
  if (!room.play) throw new Error('A move before the deal');
  const { move: text, byBot, seat = game.turn(room.play.state) } = entry;
  const chair = room.seats[seat];
  const play = takeMove(game, room.play, { seat, text, standIn: byBot && chair?.kind === 'human' });
  const turnIsOver = play.outcome !== null || game.turn(play.state) !== seat;
  // In a slow game a bot stands in for one turn, and then the seat waits for its player again.
  const returns = byBot ? isSlow(room) && chair?.key && turnIsOver : chair?.away || chair?.lapsed;
  const seats = returns ? seated(room, seat, (own) => ({ ...own, away: false, lapsed: byBot === true })) : room.seats;
  const recent = { seat, move: text, before: room.recent };
  const movers = byBot || room.movers.includes(seat) ? room.movers : [...room.movers, seat];
  const moved = { ...room, play, seats, recent, movers, trail: trailTo(room, play), number: room.number + 1 };
  return scored(moved, play, entry.at);
}

/** A bot plays the seat on. If that leaves just one seat that has not been given up, the match is theirs. */
export function resign(room: RoomState, { seat, at }: { readonly seat: number; readonly at: number }): RoomState {
  const seats = seated(room, seat, (chair) => ({ ...chair, key: undefined, resigned: true, away: true, ready: false }));
  const winners = seats.flatMap(({ resigned }, i) => (resigned ? [] : i));
  if (!room.play || isDecided(room) || winners.length !== 1) return { ...room, seats };
  const scores = room.play.standing.totals;
  return decided({ ...room, seats }, { winners, scores, match: room.match, at, conceded: true });
}
