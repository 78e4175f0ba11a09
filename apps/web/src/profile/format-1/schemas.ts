// What format 1 stored under each of its keys.
import { LEVELS, readRecord } from '@skiptable/engine';
import * as v from 'valibot';
import { COUNT, DATE, FLAG, SEAT, SKILL, TEXT, TIME } from '../fields.ts';

const stored = <Entries extends v.ObjectEntries>(entries: Entries) => v.object({ format: v.literal(1), ...entries });
const byName = <Value extends v.GenericSchema>(value: Value) => v.record(v.string(), value);

export const ANYTHING = v.looseObject({ format: v.literal(1) });

export const SAVE = stored({
  id: v.string(),
  date: v.fallback(v.optional(DATE), undefined),
  link: v.fallback(TEXT, undefined),
  shared: FLAG,
  byLink: FLAG,
  stage: v.optional(COUNT),
  helped: FLAG,
  record: v.pipe(v.unknown(), v.transform(readRecord)),
});

export const SAVES = stored({ saves: v.array(v.unknown()) });

export const LEVEL = v.picklist(LEVELS);

export const STATISTICS = stored({
  /** By opponent, or by the level at which one stands. */
  levels: byName(v.object({ played: COUNT, won: COUNT, streak: COUNT, longest: COUNT, best: COUNT })),
  results: v.optional(
    v.array(
      v.object({
        at: TIME,
        won: v.picklist([0, 1]),
        rivals: v.pipe(v.array(SKILL), v.nonEmpty()),
        partner: v.optional(SKILL),
        handicap: FLAG,
      }),
    ),
    [],
  ),
  /** The ids of the latest matches. */
  counted: v.fallback(v.array(v.string()), []),
  /** This device's name, and the part of `levels` that was played on others. */
  device: TEXT,
  elsewhere: v.optional(byName(byName(v.object({ played: COUNT, won: COUNT }))), {}),
});

const DAY = { date: DATE, streak: COUNT, won: v.fallback(v.boolean(), false), scores: v.array(COUNT) };
export const DAILY_RESULTS = stored({ ...DAY, earlier: v.optional(v.array(v.object(DAY)), []) });

export const ONLINE_RESULTS = stored({ results: v.array(v.object({ id: v.string(), at: TIME, won: v.boolean() })) });

export const STARS = stored({ marks: v.array(v.pipe(COUNT, v.maxValue(7))) });

export const TROPHIES = stored({ best: byName(COUNT) });

export const PUZZLES = stored({
  marks: byName(v.pipe(COUNT, v.maxValue(3))),
  days: v.array(
    v.object({ date: DATE, misses: COUNT, hints: COUNT, end: v.optional(v.picklist(['solved', 'shown'])) }),
  ),
});

export const HISTORY = stored({
  matches: v.array(
    v.object({
      id: v.string(),
      at: TIME,
      game: v.string(),
      seat: v.optional(COUNT),
      seats: v.array(SEAT),
      winners: v.array(COUNT),
      scores: v.array(v.number()),
      packed: v.string(),
    }),
  ),
});

/** `rooms` and `notes` are by `room <id>`. */
export const ONLINE = stored({
  name: v.fallback(v.string(), ''),
  playing: v.fallback(v.string(), ''),
  rooms: byName(v.string()),
  notes: v.optional(byName(v.object({ seen: v.optional(COUNT), closed: FLAG })), {}),
  seeking: v.optional(byName(v.string()), {}),
  notifies: FLAG,
  mutesEmotes: FLAG,
});

export const TABLES = stored({
  bookmarks: v.array(
    v.object({ table: v.string(), link: v.string(), game: TEXT, id: TEXT, room: TEXT, open: v.boolean(), time: TIME }),
  ),
});
