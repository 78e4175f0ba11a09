import { batch, computed, signal } from '@preact/signals';
import { tidyName } from '@skiptable/engine';
import * as v from 'valibot';
import { LANGUAGES } from '../i18n/languages.ts';
import { BACKS, THEMES } from '../themes/names.ts';
import { OWN_FACES } from '../ui/faces/faces.ts';
import type { Preferences } from './preferences.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const TAPS = ['one', 'two'] as const;

export const PRINTS = ['normal', 'large'] as const;

/** What each speed multiplies the length of an animation by. */
export const PACES: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const SETTINGS = v.object({
  /** Absent until the player chooses one. */
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  muted: v.fallback(v.boolean(), false),
  /** Absent until the player chooses. The host decides until then. */
  music: v.fallback(v.optional(v.boolean()), undefined),
  /** Quick play is `one`. Absent until the player chooses. */
  taps: v.fallback(v.optional(v.picklist(TAPS)), undefined),
  print: v.fallback(v.optional(v.picklist(PRINTS)), undefined),
  /** Absent until the player chooses. It is on until then, unless they have asked the system for less motion. */
  vibrates: v.fallback(v.optional(v.boolean()), undefined),
  /** The table's material, the backs of the cards, and the player's face. Each is absent until it is chosen. */
  theme: v.fallback(v.optional(v.picklist(THEMES)), undefined),
  /** The table that was in use before the light one was switched on. */
  darkTheme: v.fallback(v.optional(v.picklist(THEMES)), undefined),
  back: v.fallback(v.optional(v.picklist(BACKS)), undefined),
  face: v.fallback(v.optional(v.picklist(OWN_FACES)), undefined),
  /** The player's own, online and among this device's players. */
  name: v.fallback(v.optional(v.pipe(v.string(), v.transform(tidyName))), undefined),
  /** For online play: a notification of each turn, and no emotes. */
  notifies: v.fallback(v.optional(v.boolean()), undefined),
  mutesEmotes: v.fallback(v.optional(v.boolean()), undefined),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

const given = (change: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));

const without = (settings: Partial<Settings>, change: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !(name in change)));

/** The settings among a player's preferences. */
export const settingsIn = (get: (name: string) => unknown): Settings =>
  v.parse(SETTINGS, Object.fromEntries(Object.keys(SETTINGS.entries).map((name) => [name, get(name)])));

/** The settings in force, on top of the `preferences` of whoever is playing. */
export function createSettings(preferences: () => Preferences) {
  /** What a link asked for on this visit. It outranks what is stored. */
  const visit = signal<Partial<Settings>>({});
  /** What a host page asked for with its latest game. It outranks both. */
  const game = signal<Partial<Settings>>({});
  const now = computed<Settings>(() => ({ ...settingsIn(preferences().get), ...visit.value, ...game.value }));

  return {
    now,
    pace: computed(() => PACES[now.value.speed]),
    /** For this visit only. */
    apply(change: Partial<Settings>) {
      visit.value = { ...visit.value, ...given(change) };
    },
    /** For this visit, in place of all that the page has asked for these. `undefined` leaves one to the player again. */
    replace(change: Partial<Settings>) {
      batch(() => {
        visit.value = given({ ...visit.value, ...change });
        game.value = without(game.value, change);
      });
    },
    /** Until the next call. */
    applyToGame(change: Partial<Settings>) {
      game.value = given(change);
    },
    /** For good. */
    choose(change: Partial<Settings>) {
      batch(() => {
        preferences().set(change);
        visit.value = without(visit.value, change);
        game.value = without(game.value, change);
      });
    },
  };
}
