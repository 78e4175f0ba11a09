// Every kind of entry that a profile has: its fields, and how two versions of one entry join.
import * as v from 'valibot';
import { COUNT, DATE, FLAG, SEAT, SKILL, TEXT, TIME } from './fields.ts';
import { byField, higher, later, union } from './store/joins.ts';
import { kind } from './store/kind.ts';
import { furthest, VERSION } from './versions.ts';

/** What a match is, beside its record. With none of these it is a free game. */
const LABEL = {
  /** That of a daily deal. */
  date: v.optional(DATE),
  stage: v.optional(COUNT),
  /** It came as a link, a file or a position, and was not dealt here. So it counts for nothing. */
  shared: FLAG,
  /** It was taken up from the analysis of another. It is `shared` too. */
  practice: FLAG,
};

export const ENDED = { ended: true, versions: [] };

/** By `<game>/<id>`. Once it has `ended`, by its last move or by being deleted, that is all that it holds. */
const match = kind(
  {
    ...LABEL,
    /** The URL parameters that started it, so that reloading that address returns to it. */
    link: TEXT,
    /** A host page began it. */
    byLink: FLAG,
    /** In a game between this device's players, who has each seat: an alias, or `''`. */
    players: v.optional(v.array(v.string())),
    /** Undo or Hint has been used in this stage. */
    helped: FLAG,
    /** A person has moved in it, or a friend has sent it. Until then it is not listed. */
    kept: FLAG,
    ended: FLAG,
    versions: v.array(VERSION),
    /** The logs of versions that have ended while another went on. */
    endedLogs: v.optional(v.array(v.string())),
  },
  {
    join: (a, b) =>
      a.ended || b.ended
        ? ENDED
        : {
            ...byField<unknown>(a, b),
            versions: furthest([...a.versions, ...b.versions]),
            endedLogs: union(a.endedLogs, b.endedLogs),
          },
    isSettled: ({ ended }) => ended === true,
    spare: { most: 20, timeOf: ({ kept, ended, versions }) => (kept || ended ? undefined : versions[0]?.at) },
  },
);

/** By `<game>/<id of its match>`. Of two that one match has, the first counts. */
const result = kind(
  {
    at: TIME,
    won: FLAG,
    /** The player's best score in a round. */
    best: v.optional(COUNT),
    /** Those of a daily deal. */
    scores: v.optional(v.array(COUNT)),
    /** The bots' skills, where one person played against bots. */
    rivals: v.optional(v.pipe(v.array(SKILL), v.nonEmpty())),
    partner: v.optional(SKILL),
    handicap: FLAG,
    /** Where the player met people: in a room, or others of this device's players. */
    met: v.optional(v.picklist(['online', 'here'])),
    /** It is from format 1, and a tally includes it. */
    tallied: FLAG,
  },
  { join: higher(({ at, scores }) => [-at, Number(Boolean(scores))]), isSettled: () => true },
);

/** By `<game>/<hash of its moves>`. A finished match: enough to list it, and its record as a link holds it. */
const replay = kind(
  {
    ...LABEL,
    at: TIME,
    /** The id of its result, which has the same time unless another version of the match counted. */
    result: TEXT,
    /** The player's own. */
    seat: v.optional(COUNT),
    seats: v.array(SEAT),
    winners: v.array(COUNT),
    scores: v.array(v.number()),
    packed: v.string(),
  },
  { join: higher(({ at }) => [-(at || Number.MAX_SAFE_INTEGER)]), spare: { most: 50, timeOf: ({ at }) => at } },
);

/** By `<game>/<opponent>`. Format 1 counted games, and kept the results of only some. */
const tally = kind(
  {
    /** What each device had played and won. */
    devices: v.record(v.string(), v.object({ played: COUNT, won: COUNT })),
    /** The wins in a row, when this many had been played. */
    run: v.object({ played: COUNT, streak: COUNT }),
    longest: COUNT,
    best: COUNT,
  },
  {
    join: (a, b) => ({
      devices: byField(
        a.devices,
        b.devices,
        higher(({ played, won }) => [played, won]),
      ),
      run: higher<typeof a.run>(({ played, streak }) => [played, streak])(a.run, b.run),
      longest: Math.max(a.longest, b.longest),
      best: Math.max(a.best, b.best),
    }),
  },
);

/** By `<game>/<stage>`. Its `mark` is the sum of 1 for the first star, 2 for the second and 4 for the third. */
const stars = kind(
  { mark: v.pipe(COUNT, v.maxValue(7)), /** The player has passed it by, which opens the next. */ passed: FLAG },
  { join: (a, b) => ({ mark: a.mark | b.mark, passed: a.passed || b.passed || undefined }), isSettled: () => true },
);

/** By its name. The most of something in any one match, such as hops in a chain. */
const feat = kind({ count: COUNT }, { join: higher(({ count }) => [count]) });

/** By `<game>/<id>`. Its `mark` is 1 if it was tried, 2 if solved, and 3 if solved at the first try with no help. */
const puzzle = kind(
  { mark: v.pipe(COUNT, v.maxValue(3)), /** When its solution was last shown. */ shown: v.optional(TIME) },
  {
    join: (a, b) => ({ mark: Math.max(a.mark, b.mark), shown: Math.max(a.shown ?? 0, b.shown ?? 0) || undefined }),
    isSettled: () => true,
  },
);

/** By `<game>/<date>`. A day's puzzle: the tries that missed, the hints taken, and how it ended, once it has. */
const day = kind(
  { misses: COUNT, hints: COUNT, end: v.optional(v.picklist(['solved', 'shown'])) },
  {
    join: (a, b) =>
      a.end || b.end
        ? higher<typeof a>(({ end, misses, hints }) => [end === 'solved' ? 2 : end ? 1 : 0, -misses, -hints])(a, b)
        : { misses: Math.max(a.misses, b.misses), hints: Math.max(a.hints, b.hints) },
    isSettled: ({ end }) => end !== undefined,
  },
);

/** By its name. Its `value` is checked when it is read, since a newer release may offer more choices. */
const preference = kind({ at: TIME, value: v.unknown() }, { join: later });

/** By `<room>/<token>`, so that no token takes another's place. */
const seat = kind(
  {
    at: TIME,
    /** The token is that of a seat, and not of a watcher's place. */
    held: FLAG,
    /** A match is under way. */
    playing: FLAG,
    /** The number of the last move that was shown. */
    seen: v.optional(COUNT),
    /** A shared screen was last seen there, so the device shows only the `hand`; or its player has chosen the `whole` table. */
    shows: TEXT,
    /** The table is no longer listed, or asked about. */
    closed: FLAG,
  },
  { join: later, spare: { most: 50, timeOf: ({ at, closed }) => (closed ? at : undefined) } },
);

/** By `<event>/<token>`, likewise. */
const event = kind(
  {
    at: TIME,
    /** As it is listed. */
    title: TEXT,
    /** The token is a player's, or an organiser's. With neither it is a watcher's, or the event has expired. */
    plays: FLAG,
    organises: FLAG,
    finished: FLAG,
  },
  {
    join: later,
    spare: {
      most: 50,
      timeOf: ({ at, plays, organises, finished }) => (finished || !(plays || organises) ? at : undefined),
    },
  },
);

/** By its secret, which friends online know the player by. Each device makes one, so a player may come to have several. */
const identity = kind({ at: TIME }, { join: higher(({ at }) => [-at]) });

/** By `<person>/<room>/<match>`. A match with a friend online: when it was first seen, and how it ended between the two. */
const meeting = kind(
  { at: TIME, outcome: v.optional(v.picklist(['won', 'lost', 'even'])) },
  {
    join: (a, b) => ({ ...byField<unknown>(a, b), at: Math.min(a.at, b.at) }),
    isSettled: ({ outcome }) => Boolean(outcome),
  },
);

/** The device's, by the owner of that player's entries. Somebody who plays alone has none. */
const player = kind(
  {
    /** When they were added. */
    at: TIME,
    /** Random names by which they are known again in a file. */
    aliases: v.array(v.string()),
    removed: FLAG,
  },
  {
    join: (a, b) => ({
      at: Math.min(a.at, b.at),
      aliases: union(a.aliases, b.aliases) ?? [],
      removed: a.removed || b.removed || undefined,
    }),
  },
);

/** The device's. Where an embedded table was. */
const bookmark = kind(
  {
    at: TIME,
    table: v.string(),
    /** The game that the table's attributes ask for, as a query. */
    link: v.string(),
    /** What it played last: the `id` of a match of a `game`, or a `room`. */
    game: TEXT,
    id: TEXT,
    room: TEXT,
    /** Whether the player was still at it. */
    open: v.boolean(),
  },
  { join: later, spare: { most: 50, timeOf: ({ at }) => at } },
);

export const KINDS = {
  match,
  result,
  replay,
  tally,
  stars,
  feat,
  puzzle,
  day,
  preference,
  seat,
  event,
  identity,
  meeting,
  player,
  bookmark,
};

export type KindName = keyof typeof KINDS;

/** The fields of an entry of this kind. */
export type Fields<Name extends KindName> = ReturnType<(typeof KINDS)[Name]['join']>;
