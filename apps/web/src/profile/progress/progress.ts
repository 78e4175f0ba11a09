// All that a player has stored, as one file.
import { replay } from '@skiptable/engine';
import * as v from 'valibot';
import type { Items } from '../../platform/platform.ts';
import { createProfile, type Profile } from '../profile.ts';
import { newId } from '../storage.ts';
import { mergeProfile } from './merge.ts';

const KIND = 'skip-table-progress';
const FILE = v.object({ format: v.number(), kind: v.literal(KIND), items: v.record(v.string(), v.unknown()) });
const NEWER = v.object({ format: v.pipe(v.number(), v.minValue(2)) });

/** Why a file cannot be loaded, with the stored thing at fault if it is one of them. */
export interface Flaw {
  readonly cause: 'damaged' | 'newer';
  readonly key?: string;
}

function slotsOf(profile: Profile) {
  const ofGames = profile.games.flatMap(({ id }) => {
    const { setup, statistics, online, dailies, saves, journey, puzzles } = profile.of(id);
    return [
      setup.slot,
      statistics.slot,
      online.slot,
      dailies.slot,
      puzzles,
      ...Object.values(saves.slots),
      ...Object.values(journey.slots),
    ];
  });
  return [profile.settings.slot, profile.tokens.slot, profile.trophies, profile.history.slot, ...ofGames];
}

const profileOf = (items: Items, { games }: Profile) =>
  createProfile({ get: (key) => items[key] ?? null, set() {} }, games, () => {});

export function formatProgress(profile: Profile): string {
  for (const { id } of profile.games) {
    const { slot } = profile.of(id).statistics;
    const stored = slot.load();
    if (stored && !stored.device) slot.save({ ...stored, device: newId() });
  }
  const items = Object.fromEntries(slotsOf(profile).map(({ key, load }) => [key, load() ?? undefined]));
  return `${JSON.stringify({ format: 1, kind: KIND, items })}\n`;
}

/** Whether a parsed file means to be one of progress, and not one game. It may be damaged all the same. */
export const isProgress = (file: unknown) => v.is(v.pick(FILE, ['kind']), file);

/** The shelf and the stages are not replayed when they are read, so a match there that breaks the rules would show only later. */
function brokenShelf(profile: Profile) {
  for (const game of profile.games) {
    const { saves, journey } = profile.of(game.id);
    for (const shelf of [saves.slots.shelf, journey.slots.tries]) {
      try {
        for (const { record } of shelf.load()?.saves ?? []) replay(game, record);
      } catch {
        return shelf;
      }
    }
  }
  return undefined;
}

/** Adds a file to the profile: all of it, or none if it has a flaw. Games that this build leaves out are passed over. */
export function mergeFile(profile: Profile, file: unknown): Flaw | null {
  if (v.is(NEWER, file)) return { cause: 'newer' };
  if (!v.is(FILE, file) || file.format !== 1) return { cause: 'damaged' };
  const texts = Object.entries(file.items).map(([key, item]) => [key, JSON.stringify(item)]);
  const theirs = profileOf(Object.fromEntries(texts), profile);
  const { key } = slotsOf(theirs).find((slot) => slot.key in file.items && !slot.load()) ?? brokenShelf(theirs) ?? {};
  if (key) return { cause: v.is(NEWER, file.items[key]) ? 'newer' : 'damaged', key };
  mergeProfile(profile, theirs);
  return null;
}

/** Adds what was saved before a portal's store arrived. */
export const mergeEarly = (profile: Profile, early: Items) => mergeProfile(profile, profileOf(early, profile));
