// Who is paired with whom. A seeker is in one pair at most, and a pair is sealed only when both have answered its offer.

interface Seeker {
  readonly key: string;
  readonly face?: string | undefined;
  /** When they last asked. */
  readonly heard: number;
  readonly accepted?: boolean | undefined;
  /** When somebody whom they had kept waiting was last taken from them. */
  readonly passedOver?: number | undefined;
}

/** Two seekers and the id that their room will have, or one who waits for a second and has no id yet. */
export interface Pair {
  readonly room: string;
  readonly seekers: readonly Seeker[];
  readonly offered?: number | undefined;
  readonly sealed?: number | undefined;
}

/** What a seeker says each time. `offer` is the room that they accept, and `newRoomId` an id for a new pair. */
export interface SeekCall extends Pick<Seeker, 'key' | 'face'> {
  readonly offer?: string | undefined;
  readonly newRoomId: string;
}

/** A seeker who has been silent for this long has gone. */
const GONE_MS = 4000;
/** Both must have been heard this lately when a pair is sealed. */
const FRESH_MS = 2000;
/** Somebody who has accepted waits this long for the other, and then takes anybody better. */
const PATIENCE_MS = 1500;
/** An offer lapses after this long, and so does the mark on somebody who did not answer one. */
const OFFER_MS = 6000;
/** A sealed pair's room is opened this soon or never, and the pair is kept well beyond that: so none is opened late. */
export const OPENING_MS = 5000;
const KEPT_MS = 15_000;

export const pairOf = (pairs: readonly Pair[], key: string) =>
  pairs.find(({ seekers }) => seekers.some((seeker) => seeker.key === key));

/** Without the pairs that have lapsed. Whoever is left of one starts again when they next ask. */
export const unexpired = (pairs: readonly Pair[], now: number) =>
  pairs.filter(({ seekers, offered = now, sealed }) =>
    sealed ? now - sealed < KEPT_MS : now - offered < OFFER_MS && seekers.every(({ heard }) => now - heard < GONE_MS),
  );

function answered(pair: Pair, { key, face, offer }: SeekCall, now: number): Pair {
  if (pair.sealed) return pair;
  const own = { face, heard: now, accepted: offer === pair.room };
  const seekers = pair.seekers.map((seeker) => (seeker.key === key ? { ...seeker, ...own } : seeker));
  const agreed = pair.offered && seekers.every(({ accepted, heard }) => accepted && now - heard < FRESH_MS);
  return { ...pair, seekers, sealed: agreed ? now : undefined };
}

/** The one of a pair who has accepted, if the other has had time to and has not. */
function keptWaiting({ seekers, offered, sealed }: Pair, now: number): Seeker | undefined {
  const [one, ...more] = seekers.filter(({ accepted }) => accepted);
  return offered && !sealed && more.length === 0 && now - offered >= PATIENCE_MS ? one : undefined;
}

const isAlone = ({ offered }: Pair) => !offered;

/** Somebody who waits alone, and has not just kept another waiting. */
function newcomerIn(pair: Pair, now: number): Seeker | undefined {
  return isAlone(pair) ? pair.seekers.find(({ passedOver = -Infinity }) => now - passedOver >= OFFER_MS) : undefined;
}

/** Makes a new pair of two seekers. Whoever was with either of them is passed over, and starts again alone. */
function paired(pairs: readonly Pair[], two: readonly Seeker[], room: string, now: number): readonly Pair[] {
  const isOfTwo = ({ key }: Seeker) => two.some((seeker) => seeker.key === key);
  const rest = pairs.flatMap((pair) => {
    if (!pair.seekers.some(isOfTwo)) return pair;
    const left = pair.seekers.find((seeker) => !isOfTwo(seeker));
    return left ? { room: '', seekers: [{ ...left, accepted: false, passedOver: now }] } : [];
  });
  return [...rest, { room, seekers: two.map((seeker) => ({ ...seeker, accepted: false })), offered: now }];
}

/** Whom a seeker should be offered next, if anybody. So those who never accept cannot keep two others apart. */
function matchFor(others: readonly Pair[], own: Pair, key: string, now: number): Seeker | undefined {
  if (!isAlone(own) && keptWaiting(own, now)?.key !== key) return undefined;
  const first = (pick: (pair: Pair, now: number) => Seeker | undefined) => {
    const pair = others.find((other) => pick(other, now));
    return pair && pick(pair, now);
  };
  if (isAlone(own)) return first(newcomerIn) ?? others.find(isAlone)?.seekers[0];
  return first(keptWaiting) ?? first(newcomerIn);
}

/** The pairs after a seeker has been heard. */
export function afterSeek(pairs: readonly Pair[], call: SeekCall, now: number): readonly Pair[] {
  const { key, newRoomId } = call;
  const known = pairOf(pairs, key);
  const own = answered(known ?? { room: '', seekers: [{ key, heard: now }] }, call, now);
  const all = known ? pairs.map((pair) => (pair === known ? own : pair)) : [...pairs, own];
  const others = all.filter((pair) => pair !== own);
  const [seeker, other] = [own.seekers.find((one) => one.key === key), matchFor(others, own, key, now)];
  return seeker && other ? paired(all, [other, seeker], newRoomId, now) : all;
}

/** The pairs after a seeker has left. It is too late for that once theirs is sealed. */
export function afterWithdrawal(pairs: readonly Pair[], key: string): readonly Pair[] {
  const pair = pairOf(pairs, key);
  return pairs.filter((other) => other !== pair || other.sealed);
}
