import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGES } from '../i18n/languages.ts';
import { BACKS, THEMES } from '../themes/names.ts';
import { OWN_FACES } from '../ui/faces/faces.ts';
import { FORMAT, type Storage } from './storage.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const TAPS = ['one', 'two'] as const;

/** What each speed multiplies the length of an animation by. */
export const PACES: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const SETTINGS = v.object({
  format: FORMAT,
  /** Absent until the player chooses one. */
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  muted: v.fallback(v.boolean(), false),
  /** Absent until the player chooses. The host decides until then. */
  music: v.fallback(v.optional(v.boolean()), undefined),
  /** Quick play is `one`. Absent until the player chooses. */
  taps: v.fallback(v.optional(v.picklist(TAPS)), undefined),
  /** The table's material, the backs of the cards, and the player's face. Each is absent until it is chosen. */
  theme: v.fallback(v.optional(v.picklist(THEMES)), undefined),
  back: v.fallback(v.optional(v.picklist(BACKS)), undefined),
  face: v.fallback(v.optional(v.picklist(OWN_FACES)), undefined),
});

export type Settings = Omit<v.InferOutput<typeof SETTINGS>, 'format'>;

const given = (change: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));

export function createSettings(storage: Storage) {
  const slot = storage.slot('settings', SETTINGS);
  const stored = () => slot.load() ?? v.parse(SETTINGS, { format: 1 });
  /** What a link asked for, or the player chose, on this visit. It outranks what is stored. */
  const visit = signal<Partial<Settings>>({});
  /** What a host page asked for with its latest game. It outranks both. */
  const game = signal<Partial<Settings>>({});
  const now = computed<Settings>(() => ({ ...stored(), ...visit.value, ...game.value }));

  function apply(change: Partial<Settings>) {
    visit.value = { ...visit.value, ...given(change) };
  }

  return {
    slot,
    now,
    pace: computed(() => PACES[now.value.speed]),
    /** For this visit only. */
    apply,
    /** Until the next call. */
    applyToGame(change: Partial<Settings>) {
      game.value = given(change);
    },
    /** For good. */
    choose(change: Partial<Settings>) {
      slot.save({ ...stored(), ...change });
      apply(change);
      game.value = Object.fromEntries(Object.entries(game.value).filter(([name]) => !(name in change)));
    },
  };
}
