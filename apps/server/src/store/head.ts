import * as v from 'valibot';

/** The range of keys that holds every room's head. */
export const HEAD_KEYS = { gt: 'head/', lt: 'head0' } as const;

const HEAD = v.object({
  format: v.literal(1),
  length: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  wakeAt: v.nullable(v.number()),
  touched: v.number(),
  slow: v.optional(v.boolean()),
  code: v.optional(v.string()),
  /** What stood here when the room was set aside. */
  damaged: v.optional(v.string()),
});

/** What the embedded store knows of a room without reading its entries. */
export type Head = v.InferOutput<typeof HEAD>;

const READ = v.pipe(v.string(), v.parseJson(), HEAD);
const NEWER = v.pipe(v.string(), v.parseJson(), v.object({ format: v.pipe(v.number(), v.gtValue(1)) }));

export function readHead(text: string): Head | 'damaged' | 'newer' {
  const { success, output } = v.safeParse(READ, text);
  if (success) return output;
  return v.is(NEWER, text) ? 'newer' : 'damaged';
}
