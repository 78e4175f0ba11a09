// Stars and trophies only ever grow, so adding the same ones twice changes nothing.
import type { JourneyProfile } from './journey.ts';
import type { Profile } from './profile.ts';
import type { Trophies } from './trophies.ts';

/** `marks` has one for each stage from the first. */
export function addMarks(journey: JourneyProfile, marks: readonly number[]) {
  const own = journey.marks();
  const both = Array.from({ length: Math.max(own.length, marks.length) }, (_, i) => (own[i] ?? 0) | (marks[i] ?? 0));
  if (both.join() !== own.join()) journey.slots.stars.save({ format: 1, marks: both });
}

/** The higher count of each feat. */
export function bestOf(...all: Readonly<Partial<Record<string, number>>>[]): Record<string, number> {
  const best = new Map<string, number>();
  for (const [feat, count = 0] of all.flatMap((feats) => Object.entries(feats))) {
    if (count > (best.get(feat) ?? 0)) best.set(feat, count);
  }
  return Object.fromEntries(best);
}

export function addTrophies({ trophies }: Profile, { best, won }: Omit<Trophies, 'format'>) {
  const own = trophies.load() ?? { format: 1, best: {}, won: [] };
  const both = { ...own, best: bestOf(own.best, best), won: [...new Set([...own.won, ...won])] };
  if (JSON.stringify(both) !== JSON.stringify(own)) trophies.save(both);
}
