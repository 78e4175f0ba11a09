import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGES } from '../i18n/languages.ts';
import { FORMAT, type Storage } from './storage.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** What each speed multiplies the length of an animation by. */
export const PACES: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const SETTINGS = v.object({
  format: FORMAT,
  /** Absent until the player chooses one. */
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  muted: v.fallback(v.boolean(), false),
});

export type Settings = Omit<v.InferOutput<typeof SETTINGS>, 'format'>;

export function createSettings(storage: Storage) {
  const slot = storage.slot('settings', SETTINGS);
  const stored = () => slot.load() ?? v.parse(SETTINGS, { format: 1 });
  /** What a link or a host asked for, or the player chose, on this visit. It outranks what is stored. */
  const visit = signal<Partial<Settings>>({});
  const now = computed<Settings>(() => ({ ...stored(), ...visit.value }));

  function apply(change: Partial<Settings>) {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    visit.value = { ...visit.value, ...Object.fromEntries(given) };
  }

  return {
    now,
    pace: computed(() => PACES[now.value.speed]),
    /** For this visit only. */
    apply,
    /** For good. */
    choose(change: Partial<Settings>) {
      slot.save({ ...stored(), ...change });
      apply(change);
    },
  };
}
