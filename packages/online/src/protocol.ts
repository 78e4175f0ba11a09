import * as v from 'valibot';
import { event, eventTable, forfeit, role } from './schemas/event.ts';
import { count, kind, list, options } from './schemas/fields.ts';
import type { REQUESTS } from './schemas/requests.ts';

export { EMOTES, LIMITS } from './schemas/fields.ts';
export { REQUESTS } from './schemas/requests.ts';

/** The version that a client gives when it connects. Within it, messages only gain optional fields. */
export const VERSION = 1;

const outcome = v.object({ winners: list(count), scores: list(v.number()) });

const result = v.object({
  match: count,
  at: count,
  ...outcome.entries,
  /** Who sat where in that match, under their names of the time. `null` is a bot, or somebody who gave no name. */
  names: v.optional(list(v.nullable(v.string())), []),
  /** For each seat, its `person` or `null`. It is absent if none had one. */
  people: v.optional(list(v.nullable(v.string()))),
  /** For each seat, its bot's skill or `null`. It is absent if no seat was a bot's. */
  skills: v.optional(list(v.nullable(v.number()))),
  /** It was decided before its end, by a resignation. */
  conceded: v.optional(v.boolean()),
  /**
   * Those who lost whatever the table showed. `timed-out` is a stranger who missed two turns in a row,
   * and `removed` somebody whom an event's organiser took off the table.
   */
  forfeits: v.optional(list(v.object({ seat: count, why: forfeit }))),
  /** At an event's table: each seat's place, from 1, and the game's own count, which is sets or cards left. */
  places: v.optional(list(count)),
  counts: v.optional(list(count)),
  /** The event's round ran out of time, so play stopped before its end. */
  stopped: v.optional(v.boolean()),
  /** Only in a result that a room had before format 5: it does not count for these, who never came to the match. */
  absent: v.optional(list(count)),
});

const departure = v.object({
  seat: count,
  /** The host or an organiser `removed` them, or a bot `replaced` them in a rematch that they did not ask for. */
  why: v.picklist(['resigned', 'timed-out', 'removed', 'replaced']),
  at: count,
  /** The first and the last match that were theirs to win or lose. */
  since: count,
  until: count,
  /** That last match was under way, so they have lost it, though it may have no result yet. */
  forfeited: v.optional(v.boolean()),
});

const room = v.object({
  id: v.string(),
  game: v.string(),
  options,
  target: v.optional(count),
  /** The names of the options that the host has left to their defaults, which may depend on the number of seats. */
  unchosen: v.optional(v.array(v.string())),
  /** 0 if there is no clock. */
  turnSeconds: count,
  grows: v.optional(v.boolean()),
  /** When it was opened. */
  opened: v.optional(count),
  /** The room that a player has opened for whatever these people play after this match. */
  successor: v.optional(v.string()),
  /** The people who have been invited, and have not come. */
  invited: v.optional(list(v.object({ person: v.string(), declined: v.optional(v.boolean()) }))),
  /** Seats wait for players who have left. */
  slow: v.optional(v.boolean()),
  /** Nine digits that lead here. A room of strangers, of an event or of an earlier release has none. */
  code: v.optional(v.string()),
  /** A quick match brought its players together. Their names are made up. */
  strangers: v.optional(v.boolean()),
  /** It is one of an event's tables, and has one match. With `timeUp`, that ends with the present round of turns. */
  event: v.optional(v.object({ id: v.string(), round: count, table: count, timeUp: v.optional(v.boolean()) })),
  /** The first match starts from a position that a host chose, and so knows. */
  fromPosition: v.optional(v.boolean()),
  /** Counts the matches played here; 0 in the lobby. */
  match: count,
  host: count,
  /** How often seats have been swapped. A request to swap carries it, so that one sent twice counts once. */
  swaps: v.optional(count),
  seats: v.array(
    v.object({
      kind,
      name: v.optional(v.string()),
      skill: v.optional(v.number()),
      face: v.optional(v.string()),
      /** The public id of their `identity`. */
      person: v.optional(v.string()),
      /** Somebody may take it: nobody has yet, or its player has gone for good. */
      free: v.boolean(),
      /** A bot is playing for them. */
      away: v.boolean(),
      /** They have asked for the next round, or a rematch. */
      ready: v.boolean(),
      /** They have turned the rematch down, or let the time to answer run out. */
      declined: v.optional(v.boolean()),
      /** How many turns a bot has played for them since their own last move. */
      missed: v.optional(count),
      /** They have given the seat up. A bot plays it, and a spectator may take it. */
      resigned: v.optional(v.boolean()),
      /** How many matches they have won here. */
      wins: v.optional(count),
      /** The first match that is theirs to win or lose, if they came after the room's first had begun. */
      since: v.optional(count),
    }),
  ),
  /** The last 50 matches that have been decided. A result never changes. */
  results: v.optional(v.array(result)),
});

const update = v.object({
  cause: v.picklist(['deal', 'move', 'jump']),
  /** The number that the next move must carry. It counts all moves ever made in the room. */
  number: count,
  seat: v.nullable(count),
  turn: count,
  last: v.nullable(v.object({ seat: count, moves: v.array(v.string()) })),
  moves: count,
  round: count,
  view: v.unknown(),
  events: v.array(v.unknown()),
  legal: v.array(v.string()),
  outcome: v.nullable(outcome),
  standing: v.object({ rounds: list(outcome), totals: list(v.number()), outcome: v.nullable(outcome) }),
  /** The whole match, seeds and all, once it is over or an event has stopped it. */
  record: v.optional(v.unknown()),
  /** A bot made this move for a person. */
  standIn: v.optional(v.boolean()),
});

const news = v.object({
  /** Rises by one with each change in the room. A gap means that something was missed, and a fall that the store lost some. */
  seq: count,
  /** Tells this change from another that had the same `seq` and was lost. */
  stamp: v.optional(count),
  /** The stamp of the change before. */
  follows: v.optional(count),
  seat: v.nullable(count),
  /** How long until the room stops waiting for a person, if it is. */
  msLeft: v.nullable(count),
  room: v.optional(room),
  update: v.optional(update),
  /** How this client's token lost the seat that it had. */
  departure: v.optional(departure),
  /** The seat that this client gets at the next deal. */
  reserved: v.optional(count),
});

const glance = v.object({
  room,
  seat: count,
  /** The seat is not theirs until the next deal. */
  reserved: v.optional(v.boolean()),
  /** The room waits for this player: to move, to start, to go on to the next round, or to answer for a rematch. */
  waits: v.boolean(),
  /** The seat to move. `null` in the lobby, and when the round is over. */
  turn: v.nullable(count),
  number: count,
  msLeft: v.nullable(count),
  /** When the room last changed. */
  stamp: count,
});

const formerSeat = v.object({ room, departure });

/** `from` is the seat of whoever asks. */
const invitation = v.object({ room, from: count });

/** What the server sends unasked, by the name of the Socket.IO event. */
export const NOTICES = {
  news,
  presence: v.object({ seats: v.array(count), watchers: count, screens: v.optional(count) }),
  emote: v.object({ seat: count, emote: v.string() }),
  stirred: v.object({ room: v.string(), invitation: v.optional(v.boolean()) }),
  event,
};

/** The acknowledgement of a request. */
export const REPLY = v.variant('ok', [
  v.object({
    ok: v.literal(true),
    news: v.optional(news),
    record: v.optional(v.unknown()),
    updates: v.optional(v.array(update)),
    room: v.optional(v.string()),
    glances: v.optional(v.array(v.nullable(glance))),
    formerSeats: v.optional(v.array(v.nullable(formerSeat))),
    offer: v.optional(v.string()),
    key: v.optional(v.string()),
    /** The push service has said before that this subscription is no more. */
    lapsed: v.optional(v.boolean()),
    invitations: v.optional(v.array(invitation)),
    /** The public id of the identity that was asked about. */
    person: v.optional(v.string()),
    event: v.optional(event),
    role: v.optional(role),
    tables: v.optional(list(eventTable)),
    /** The event that a code leads to. */
    eventId: v.optional(v.string()),
  }),
  v.object({
    ok: v.literal(false),
    code: v.string(),
    message: v.string(),
    params: v.record(v.string(), v.union([v.string(), v.number()])),
  }),
]);

/** Each request, by its name. */
export type Requests = { [Name in keyof typeof REQUESTS]: v.InferOutput<(typeof REQUESTS)[Name]> };
/** Each notice, by its name. */
export type Notices = { [Name in keyof typeof NOTICES]: v.InferOutput<(typeof NOTICES)[Name]> };
/** The acknowledgement of a request. */
export type Reply = v.InferOutput<typeof REPLY>;
/** A room's game, options and seats. */
export type RoomInfo = v.InferOutput<typeof room>;
/** How things stand for one seat, in a room that its player is not in. */
export type Glance = v.InferOutput<typeof glance>;
/** A seat that its player has lost, in a room that they are not in. */
export type FormerSeat = v.InferOutput<typeof formerSeat>;
/** A friend's request to play in their room. */
export type Invitation = v.InferOutput<typeof invitation>;
/** An event as anybody may see it. */
export type EventInfo = v.InferOutput<typeof event>;
/** One table in one round of an event. */
export type EventTable = v.InferOutput<typeof eventTable>;
/** The table as one seat, or a spectator, may see it. */
export type RoomUpdate = v.InferOutput<typeof update>;
