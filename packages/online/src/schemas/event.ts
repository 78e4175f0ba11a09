// An event: rounds of tables, from one code.
import * as v from 'valibot';
import { count, face, LIMITS, list, name, nameOfAtMost, options, short, token, turnSeconds, whole } from './fields.ts';

/** A token in an event. Each request names both, so one connection can be in several events, and in a room. */
export const member = { event: short, token };

/** The number of the last round that the sender knows of, so that a request which is sent twice counts once. */
const inRound = v.strictObject({ ...member, round: count });

export const EVENT_REQUESTS = {
  openEvent: v.strictObject({
    token,
    name: v.optional(nameOfAtMost(LIMITS.eventName)),
    game: short,
    options: v.optional(options),
    /** The size of a table. */
    seats: whole(2, 4),
    rounds: whole(1, LIMITS.rounds),
    /** Without it, a round has no time limit. */
    roundSeconds: v.nullish(whole(1, 14 * 24 * 3600)),
    /** As in a room, but a minute unless it is given. Slow tables make the event a league. */
    turnSeconds,
  }),
  /** With no `name`, a token that the event knows already only follows it. */
  joinEvent: v.strictObject({ ...member, name: v.optional(name), face: v.optional(face) }),
  /** If the event is still at `seq`, the answer leaves it out. */
  followEvent: v.strictObject({ ...member, seq: v.optional(count) }),
  /** `organiser` is an organiser's token, which makes this one an organiser's too. */
  addOrganiser: v.strictObject({ ...member, organiser: token }),
  leaveEvent: v.strictObject(member),
  nextRound: inRound,
  endRound: inRound,
  endEvent: v.strictObject(member),
  renamePlayer: v.strictObject({ ...member, player: count, name }),
  withdrawPlayer: v.strictObject({ ...member, player: count }),
  removePlayer: v.strictObject({ ...member, player: count }),
  eventTables: v.strictObject({ event: short, round: whole(1) }),
};

export const forfeit = v.picklist(['resigned', 'timed-out', 'removed', 'bot-played']);

const standing = v.object({
  /** Their number in the event, which never changes. */
  player: count,
  name: v.string(),
  face: v.optional(v.string()),
  /** From 1. Those who are level on points and strength share one. */
  rank: count,
  points: v.number(),
  /** The points of all whom they have met, added up. */
  strength: v.number(),
  played: count,
  /** Only those who are `playing` are seated. Somebody who is `absent` never came to their last table. */
  status: v.picklist(['playing', 'left', 'absent']),
});

export const eventTable = v.object({
  room: v.string(),
  /** The first starts. */
  seats: list(
    v.object({
      /** Both are `null` for a bot. Somebody who has been removed has an empty name. */
      player: v.nullable(count),
      name: v.nullable(v.string()),
      /** The game's own count: sets, or cards left in the stock. */
      count: v.optional(count),
      /** From 0 to 1, for a bar that shows the race. */
      progress: v.optional(v.number()),
      /** From 1, once the table has ended. */
      place: v.optional(count),
      points: v.optional(v.number()),
      forfeit: v.optional(forfeit),
    }),
  ),
  /** How it ended, once it has. It is `void` if its room expired first. */
  ending: v.optional(v.picklist(['played', 'time', 'conceded', 'void'])),
});

export const event = v.object({
  /** Rises with each change. */
  seq: count,
  id: v.string(),
  name: v.string(),
  code: v.string(),
  game: v.string(),
  options,
  seats: count,
  rounds: count,
  roundSeconds: v.nullable(count),
  turnSeconds: v.nullable(count),
  /** Its tables are slow. */
  league: v.boolean(),
  /** The last round whose tables have been opened; 0 before the first. */
  round: count,
  /** It is `waiting` for a round to be seated. In the `last-turns`, time is up and tables finish their round of turns. */
  phase: v.picklist(['waiting', 'seating', 'playing', 'last-turns', 'finished']),
  /** How long until the round's time is up. A league seats its next round then. */
  msLeft: v.nullable(count),
  standings: list(standing),
  /** The players whom the organiser has removed. */
  removed: list(count),
  /** Those of `round`. */
  tables: list(eventTable),
});

/** What a token is in an event. */
export const role = v.object({ player: v.nullable(count), organiser: v.boolean() });
