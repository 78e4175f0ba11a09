// Who is paired with whom. A seeker is in one pair at most, and a pair is sealed only when both have answered its offer.

export interface Seeker {
  readonly key: string;
  readonly face?: string | undefined;
  /** When they last asked. */
  readonly heard: number;
  readonly accepted?: boolean | undefined;
}

/** Two seekers, or one who waits for a second, and the id that their room will have. */
export interface Pair {
  readonly room: string;
  readonly seekers: readonly Seeker[];
  readonly offered?: number | undefined;
  readonly sealed?: number | undefined;
}

/** What a seeker says each time. `offer` is the room that they accept, and `spare` an id for a new pair. */
export interface Call extends Pick<Seeker, 'key' | 'face'> {
  readonly offer?: string | undefined;
  readonly spare: string;
}

/** A seeker who has been silent for this long has gone. */
const GONE_MS = 4000;
/** Both must have been heard this lately when a pair is sealed. */
const FRESH_MS = 2000;
/** Somebody who keeps asking and never accepts holds up the other for this long. */
const OFFER_MS = 6000;
/** A sealed pair's room is opened this soon or never, and the pair is kept well beyond that: so none is opened late. */
export const OPENING_MS = 5000;
const KEPT_MS = 15_000;

export const pairOf = (pairs: readonly Pair[], key: string) =>
  pairs.find(({ seekers }) => seekers.some((seeker) => seeker.key === key));

/** Without the pairs that have lapsed. Whoever is left of one starts again when they next ask. */
export const living = (pairs: readonly Pair[], now: number) =>
  pairs.filter(({ seekers, offered = now, sealed }) =>
    sealed ? now - sealed < KEPT_MS : now - offered < OFFER_MS && seekers.every(({ heard }) => now - heard < GONE_MS),
  );

function answered(pair: Pair, { key, face, offer }: Call, now: number): Pair {
  if (pair.sealed) return pair;
  const own = { key, face, heard: now, accepted: offer === pair.room };
  const known = pair.seekers.find((seeker) => seeker.key === key);
  if (!known) return { ...pair, seekers: [...pair.seekers, { ...own, accepted: false }], offered: now };
  const seekers = pair.seekers.map((seeker) => (seeker === known ? own : seeker));
  const agreed = pair.offered && seekers.every(({ accepted, heard }) => accepted && now - heard < FRESH_MS);
  return { ...pair, seekers, sealed: agreed ? now : undefined };
}

/** The pairs after a seeker has been heard. */
export function heard(pairs: readonly Pair[], call: Call, now: number): readonly Pair[] {
  const pair = pairOf(pairs, call.key) ?? pairs.find(({ offered }) => !offered);
  if (pair) return pairs.map((other) => (other === pair ? answered(pair, call, now) : other));
  return [...pairs, { room: call.spare, seekers: [{ key: call.key, face: call.face, heard: now }] }];
}

/** The pairs after a seeker has left. It is too late for that once theirs is sealed. */
export function withdrawn(pairs: readonly Pair[], key: string): readonly Pair[] {
  const pair = pairOf(pairs, key);
  return pairs.filter((other) => other !== pair || other.sealed);
}
