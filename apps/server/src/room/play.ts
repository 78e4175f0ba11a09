// What deals and moves do to a room.
import { beginMatch, type MatchState, nextRound, takeMove } from '@skiptable/engine';
import type { Entry } from './entry.ts';
import { decidedAtEnd, decidedIfTimeUp } from './result.ts';
import { playerIn, seatedForMatch, seatedForRound } from './seats.ts';
import { isPlayedOut, NEW_TURN, type Player, type RoomSeat, type RoomState, type Turn, updateSeat } from './state.ts';
import { isSlow, standsInOnce } from './timing.ts';

/** The most moves that a player who returns is shown. */
const TRAIL_MOVES = 150;

export function deal(before: RoomState, { seed, first, at }: Entry & { type: 'deal' }): RoomState {
  const { game, options, target, play, number, match } = before;
  const dealt = { first, heir: null, turn: NEW_TURN };
  if (play && !isPlayedOut(before)) {
    const round = nextRound(game, play, seed);
    return decidedAtEnd({ ...seatedForRound(before), ...dealt, play: round, trail: [round] }, at);
  }
  const room = seatedForMatch(before, at);
  const position = play ? undefined : room.position;
  const begun = beginMatch(game, { seats: room.seats, options: { ...options, first }, target, seed, position });
  const started = {
    match: match + 1,
    matchFrom: number,
    matchAt: at,
    successor: undefined,
    players: room.seats.map(playerIn),
  };
  return decidedAtEnd({ ...room, ...dealt, ...started, play: begun, trail: [begun] }, at);
}

/** Keeps as many whole turns as there are seats, and the moment before them. For somebody who misses turns, it keeps more. */
function trailTo(room: RoomState, seats: readonly RoomSeat[], play: MatchState): readonly MatchState[] {
  const all = [...room.trail.slice(-TRAIL_MOVES), play];
  const endsTurn = ({ move, state }: MatchState) => move !== null && move.seat !== room.game.turn(state);
  const isMissed = isSlow(room) && seats.some(({ key, missed }) => key && missed);
  const from = endsTurn(play) && !isMissed ? all.filter(endsTurn).at(-1 - seats.length) : undefined;
  return from ? all.slice(all.indexOf(from)) : all;
}

/** The seats after a person's own move, which brings them back. They stay the same list if nothing changes. */
function afterOwnMove(room: RoomState, seat: number): readonly RoomSeat[] {
  const { away, lapsed, missed } = room.seats[seat] ?? {};
  if (!away && !lapsed && !missed) return room.seats;
  return updateSeat(room, seat, (roomSeat) => ({ ...roomSeat, away: false, lapsed: false, missed: undefined }));
}

function afterMissedTurn(room: RoomState, seat: number): readonly RoomSeat[] {
  return updateSeat(room, seat, (roomSeat) => ({
    ...roomSeat,
    missed: (roomSeat.missed ?? 0) + 1,
    ...(standsInOnce(room) && { away: false, lapsed: isSlow(room) }),
  }));
}

/** A turn that a person and their bot have shared is the bot's only if it made more of the moves. */
const counted = (player: Player, { ownMoves, botMoves }: Turn): Player => ({
  ...player,
  turns: player.turns + 1,
  botTurns: player.botTurns + (botMoves > ownMoves ? 1 : 0),
});

export function move(room: RoomState, entry: Entry & { type: 'move' }): RoomState {
  const { game } = room;
  if (!room.play) throw new Error('A move before the deal');
  const { move: text, byBot, seat = game.turn(room.play.state) } = entry;
  const roomSeat = room.seats[seat];
  const play = takeMove(game, room.play, { seat, text, standIn: byBot && roomSeat?.kind === 'human' });
  const turnIsOver = play.outcome !== null || game.turn(play.state) !== seat;
  const { ownMoves, botMoves } = room.turn;
  const turn = byBot ? { ...room.turn, botMoves: botMoves + 1 } : { ownMoves: ownMoves + 1, botMoves };
  const players = room.players.map((player, i) => {
    if (i !== seat) return player;
    const active = byBot ? player : { ...player, moved: true };
    return turnIsOver ? counted(active, turn) : active;
  });
  const afterBot = turnIsOver && roomSeat?.key ? afterMissedTurn(room, seat) : room.seats;
  const seats = byBot ? afterBot : afterOwnMove(room, seat);
  const moved = { play, seats, players, turn: turnIsOver ? NEW_TURN : turn, number: room.number + 1 };
  const after = decidedAtEnd({ ...room, ...moved, trail: trailTo(room, seats, play) }, entry.at);
  return turnIsOver ? decidedIfTimeUp(after, entry.at) : after;
}
