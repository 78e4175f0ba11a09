// The one result of a match. It is decided here, once, and whatever is played after that is practice.
import { type GameRecord, type MatchState, recordOf, skillOf } from '@skiptable/engine';
import { findGame, type Race } from '../games.ts';
import {
  hasOldRules,
  isDecided,
  isFinishing,
  isGone,
  isMatchFull,
  isPlayedOut,
  type Player,
  type Result,
  type RoomState,
} from './state.ts';

const RESULTS_KEPT = 50;

type Verdict = Pick<Result, 'winners' | 'forfeits' | 'absent' | 'places' | 'counts'>;

const seatsWhere = <T>(list: readonly T[], test: (one: T, seat: number) => unknown) =>
  list.flatMap((one, seat) => (test(one, seat) ? seat : []));

/** Why a person cannot win, whatever the table shows. */
function forfeitOf({ key, resigned, turns, botTurns }: Player): Player['resigned'] | 'bot-played' {
  return resigned ?? (key && 2 * botTurns > turns ? 'bot-played' : undefined);
}

/** Those of the seats that stand best: by their points, and then as the game breaks a tie. */
function leadersAmong({ game }: RoomState, { state, standing }: MatchState, seats: readonly number[]) {
  const [{ tieBreak }, view] = [findGame(game.id), game.view(state, null)];
  const leaders = (among: readonly number[], measure: (seat: number) => number) =>
    among.filter((seat) => measure(seat) === Math.max(...among.map(measure)));
  const onPoints = leaders(seats, (seat) => standing.totals[seat] ?? 0);
  return leaders(onPoints, (seat) => tieBreak(view, seat));
}

function verdictOf(room: RoomState, play: MatchState): Verdict {
  const { players } = room;
  const forfeits = players.flatMap((player, seat) => {
    const why = forfeitOf(player);
    return why ? { seat, why } : [];
  });
  const eligible = seatsWhere(players, (player) => (player.key || player.kind !== 'human') && !forfeitOf(player));
  const atTable = eligible.filter((seat) => play.standing.outcome?.winners.includes(seat));
  const winners = atTable.length > 0 ? atTable : leadersAmong(room, play, eligible);
  return { winners, ...(forfeits.length > 0 && { forfeits }) };
}

/** Each seat of a table as it stands, by the game's own count. */
export function raceIn({ game, options, seats }: RoomState, { state }: MatchState): Race[] {
  const view = game.view(state, null);
  return seats.map((_, seat) => findGame(game.id).race(view, seat, options));
}

/** An event needs every seat's place. Those who have forfeited share the last. */
function eventVerdictOf(room: RoomState, play: MatchState): Verdict {
  // Somebody who came late and is here now is not beaten by resignations that left them no time to catch up.
  const isExcused = (seat: number) => isConceded(room, play) && !isGone(room.seats[seat]);
  const forfeits = verdictOf(room, play).forfeits?.filter(({ seat }) => !isExcused(seat));
  const race = raceIn(room, play);
  const leads = race.map(({ lead }, seat) => (forfeits?.some((one) => one.seat === seat) ? -Infinity : lead));
  const places = leads.map((lead) => 1 + leads.filter((other) => other > lead).length);
  const winners = seatsWhere(leads, (lead, seat) => places[seat] === 1 && lead > -Infinity);
  return { winners, ...(forfeits?.length && { forfeits }), places, counts: race.map(({ count }) => count) };
}

function oldVerdictOf({ seats, players }: RoomState, { standing }: MatchState): Verdict {
  const absent = seatsWhere(seats, ({ key, away, lapsed }, seat) => key && (away || lapsed) && !players[seat]?.moved);
  const winners = standing.outcome?.winners ?? seatsWhere(seats, ({ resigned }) => !resigned);
  return { winners, ...(absent.length > 0 && { absent }) };
}

function decided(room: RoomState, play: MatchState, at: number, early?: Pick<Result, 'conceded' | 'stopped'>) {
  const { match, players } = room;
  const { outcome, totals } = play.standing;
  const skills = players.map((player) => skillOf(player) ?? null);
  const result: Result = {
    match,
    at,
    ...(room.event ? eventVerdictOf : hasOldRules(room) ? oldVerdictOf : verdictOf)(room, play),
    scores: outcome?.scores ?? totals,
    names: players.map(({ name }) => name ?? null),
    ...(players.some(({ person }) => person) && { people: players.map(({ person }) => person ?? null) }),
    ...(skills.some(Boolean) && { skills }),
    ...early,
  };
  const seats = room.seats.map((roomSeat, seat) => {
    const hasWon = result.winners.includes(seat) && !roomSeat.resigned && !result.absent?.includes(seat);
    return hasWon ? { ...roomSeat, wins: (roomSeat.wins ?? 0) + 1 } : roomSeat;
  });
  return { ...room, seats, results: [...room.results.slice(1 - RESULTS_KEPT), result] };
}

/** The room after a deal or a move, which may have ended its match. One that can have no more moves goes to its leaders. */
export const decidedAtEnd = (room: RoomState, at: number) =>
  room.play && (isPlayedOut(room) || (isMatchFull(room) && !hasOldRules(room))) && !isDecided(room)
    ? decided(room, room.play, at)
    : room;

/** The room after a turn has ended. Once time is up, play stops when all have had the same number of turns. */
export function decidedIfTimeUp(room: RoomState, at: number): RoomState {
  const { game, play, first } = room;
  return play && isFinishing(room) && game.turn(play.state) === first
    ? decided(room, play, at, { stopped: true })
    : room;
}

/** Nothing is left to play for: all who have not resigned are on one side, or none of them is a person. */
function isConceded(room: RoomState, { state }: MatchState): boolean {
  const { game, seats, players } = room;
  if (hasOldRules(room)) return seats.filter(({ resigned }) => !resigned).length === 1;
  const left = seatsWhere(players, ({ resigned }) => !resigned);
  const team = findGame(game.id).team(game.view(state, null), left[0] ?? 0);
  return left.every((seat) => team.includes(seat)) || left.every((seat) => !players[seat]?.key);
}

/** The room after a resignation, which may have decided its match. */
export function decidedIfConceded(room: RoomState, at: number): RoomState {
  if (!room.play || isDecided(room) || !isConceded(room, room.play)) return room;
  return decided(room, room.play, at, isMatchFull(room) ? {} : { conceded: true });
}

/** Many ask for the same record, and making it walks the whole match. */
const records = new WeakMap<MatchState, GameRecord>();

/** The present match, under the names in its result. It holds the seeds. */
export function recordIn({ play, players }: RoomState): GameRecord | undefined {
  if (!play) return undefined;
  const seats = players.map(({ kind, name, skill, face }) => ({ kind, name, skill, face }));
  const record = records.get(play) ?? { ...recordOf(play), seats };
  records.set(play, record);
  return record;
}
