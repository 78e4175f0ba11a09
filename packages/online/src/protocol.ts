import * as v from 'valibot';

/** The version that a client gives when it connects. Within it, messages only gain optional fields. */
export const VERSION = 1;

/** The most letters in a name, as a person counts them, characters in a request as JSON, and seats in a `glance`. */
export const LIMITS = { name: 20, request: 2048, glance: 20 } as const;

/** All that players can say to each other. */
export const EMOTES = ['hello', 'nice', 'oops', 'wow', 'thinking', 'thanks'] as const;

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());
const count = whole(0);
const short = v.pipe(v.string(), v.maxLength(40));
const kind = v.picklist(['human', 'easy', 'medium', 'hard', 'expert']);
const skill = v.pipe(v.number(), v.minValue(1), v.maxValue(10));
const face = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,20}$/, 'Invalid face: it is 1 to 20 of a-z, 0-9 and -'));

/** The longest emoji is shorter than this, without its joiners and marks. */
const MOST_IN_A_LETTER = 16;
let segmenter: Intl.Segmenter | undefined;

/**
 * What does not show is not counted: the server tidies that away. A segmenter is dear, and each of its steps costs the
 * length of the whole text. So most names are judged by their size, and the rest in as few steps as can be.
 */
function isShortName(text: string): boolean {
  if (text.length > LIMITS.request) return false;
  const { length } = text.replace(/[\s\p{C}\p{M}]+/gu, '');
  if (length <= LIMITS.name) return true;
  if (length > LIMITS.name * MOST_IN_A_LETTER) return false;
  segmenter ??= new Intl.Segmenter();
  let letters = 0;
  for (const { segment } of segmenter.segment(text.replace(/([\s\p{C}])[\s\p{C}]+/gu, '$1'))) {
    if (/[^\s\p{C}]/u.test(segment) && ++letters > LIMITS.name) return false;
  }
  return true;
}

const name = v.pipe(v.string(), v.trim(), v.check(isShortName, `Invalid name: it is at most ${LIMITS.name} letters`));
const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, 'Invalid token: it is 32 random hexadecimal digits'));
const options = v.record(v.string(), v.unknown());
const nothing = v.strictObject({});

const table = {
  seats: v.pipe(v.array(kind), v.maxLength(12)),
  /** For each seat, a bot's skill, which outranks its level, or `null`. */
  skills: v.optional(v.array(v.nullable(skill))),
  options: v.optional(options),
  target: v.optional(whole(1, 10_000)),
  /** At 0 there is no clock. That, or more than an hour, makes a slow game. */
  turnSeconds: v.optional(whole(0, 3 * 24 * 3600)),
  /** Where the first match starts, in place of a deal. It stays until another is given, or `null`. */
  position: v.optional(v.unknown()),
};

/** What a client may send, by the name of the Socket.IO event. Each is acknowledged with a `Reply`. */
export const REQUESTS = {
  open: v.strictObject({ token, name: v.optional(name), face: v.optional(face), game: short, ...table }),
  join: v.strictObject({
    room: short,
    token,
    name: v.optional(name),
    face: v.optional(face),
    watch: v.optional(v.boolean()),
  }),
  sync: v.strictObject({ seq: count, stamp: v.optional(count) }),
  rename: v.strictObject({ name, face: v.optional(face) }),
  configure: v.strictObject({
    ...table,
    /** Which seat each of `seats` was until now, as of this many `swaps`. Without it, each stays in its place. */
    from: v.optional(v.strictObject({ seats: v.array(count), swaps: count })),
  }),
  unseat: v.strictObject({ seat: count }),
  swap: v.strictObject({ seats: v.strictTuple([count, count]), swaps: count }),
  start: nothing,
  move: v.strictObject({ number: count, move: short }),
  /** With `without`, a request for a rematch counts only if nobody but those seats has gone. */
  next: v.strictObject({ number: count, without: v.optional(v.array(count)) }),
  /** With `withdraw`, it only takes back the player's own `next`. */
  decline: v.strictObject({ number: count, withdraw: v.optional(v.boolean()) }),
  back: nothing,
  leave: nothing,
  emote: v.strictObject({ emote: v.picklist(EMOTES) }),
  sit: v.strictObject({ token, name: v.optional(name), face: v.optional(face) }),
  resign: nothing,
  recall: v.strictObject({ match: whole(1) }),
  missed: v.strictObject({ after: v.optional(count) }),
  find: v.strictObject({ code: v.pipe(v.string(), v.regex(/^\d{9}$/, 'Invalid code: it is nine digits')) }),
  glance: v.strictObject({
    seats: v.pipe(v.array(v.strictObject({ room: short, token })), v.maxLength(LIMITS.glance)),
  }),
  seek: v.strictObject({
    token,
    game: short,
    face: v.optional(face),
    /** Accepts the offer that the last answer made. */
    offer: v.optional(short),
    stop: v.optional(v.boolean()),
  }),
};

const outcome = v.object({ winners: list(count), scores: list(v.number()) });

const result = v.object({
  match: count,
  at: count,
  ...outcome.entries,
  /** Who sat where in that match, under their names of the time. `null` is a bot, or somebody who gave no name. */
  names: v.optional(list(v.nullable(v.string())), []),
  /** For each seat, its bot's skill or `null`. It is absent if no seat was a bot's. */
  skills: v.optional(list(v.nullable(v.number()))),
  /** It was decided before its end, by a resignation. */
  conceded: v.optional(v.boolean()),
  /** Those who lost whatever the table showed. `timed-out` is a stranger who missed two turns in a row. */
  forfeits: v.optional(list(v.object({ seat: count, why: v.picklist(['resigned', 'timed-out', 'bot-played']) }))),
  /** Only in a result that a room had before format 5: it does not count for these, who never came to the match. */
  absent: v.optional(list(count)),
});

const departure = v.object({
  seat: count,
  /** The host `removed` them from the lobby, or a bot `replaced` them in a rematch that they did not ask for. */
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
  turnSeconds: count,
  /** Seats wait for players who have left. */
  slow: v.optional(v.boolean()),
  /** Nine digits that lead here. A room of strangers, or of an earlier release, has none. */
  code: v.optional(v.string()),
  /** A quick match brought its players together. Their names are made up. */
  strangers: v.optional(v.boolean()),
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
  /** The whole match, seeds and all, once it is over. */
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

/** What the server sends unasked, by the name of the Socket.IO event. */
export const NOTICES = {
  news,
  presence: v.object({ seats: v.array(count), watchers: count }),
  emote: v.object({ seat: count, emote: v.string() }),
  stirred: v.object({ room: v.string() }),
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
/** The table as one seat, or a spectator, may see it. */
export type RoomUpdate = v.InferOutput<typeof update>;
