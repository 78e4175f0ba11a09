import * as v from 'valibot';

/** The version that a client gives when it connects. Within it, messages only gain optional fields. */
export const VERSION = 1;

/** The most letters in a name, as a person counts them, and the most characters in a request as JSON. */
export const LIMITS = { name: 20, request: 2048 } as const;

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
/** What does not show is not counted: the server tidies that away. */
const lettersIn = (text: string) =>
  [...new Intl.Segmenter().segment(text)].filter(({ segment }) => /[^\s\p{C}]/u.test(segment)).length;
const name = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (text) => text.length <= LIMITS.request && lettersIn(text) <= LIMITS.name,
    `Invalid name: it is at most ${LIMITS.name} letters`,
  ),
);
const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, 'Invalid token: it is 32 random hexadecimal digits'));
const options = v.record(v.string(), v.unknown());
const nothing = v.strictObject({});

const table = {
  seats: v.pipe(v.array(kind), v.maxLength(12)),
  /** For each seat, a bot's skill, which outranks its level, or `null`. */
  skills: v.optional(v.array(v.nullable(skill))),
  options: v.optional(options),
  target: v.optional(whole(1, 10_000)),
  turnSeconds: v.optional(whole(1, 3600)),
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
  configure: v.strictObject(table),
  unseat: v.strictObject({ seat: count }),
  swap: v.strictObject({ seats: v.strictTuple([count, count]), swaps: count }),
  start: nothing,
  move: v.strictObject({ number: count, move: short }),
  next: v.strictObject({ number: count }),
  back: nothing,
  leave: nothing,
  emote: v.strictObject({ emote: v.picklist(EMOTES) }),
};

const outcome = v.object({ winners: list(count), scores: list(v.number()) });

const room = v.object({
  id: v.string(),
  game: v.string(),
  options,
  target: v.optional(count),
  turnSeconds: count,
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
      /** A human seat that nobody has taken. */
      free: v.boolean(),
      /** A bot is playing for them. */
      away: v.boolean(),
      /** They have asked for the next round, or a rematch. */
      ready: v.boolean(),
    }),
  ),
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
});

/** What the server sends unasked, by the name of the Socket.IO event. */
export const NOTICES = {
  news,
  presence: v.object({ seats: v.array(count), watchers: count }),
  emote: v.object({ seat: count, emote: v.string() }),
};

/** The acknowledgement of a request. */
export const REPLY = v.variant('ok', [
  v.object({ ok: v.literal(true), news: v.optional(news) }),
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
/** The table as one seat, or a spectator, may see it. */
export type RoomUpdate = v.InferOutput<typeof update>;
