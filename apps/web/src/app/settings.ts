import { platform } from '#platform';
import { bestLanguage, LANGUAGES, type Language, speak } from '../i18n/languages.ts';
import { observable } from '../observable.ts';
import { notifyFault } from './notices.ts';
import { SPEEDS, type Speed } from './pace.ts';
import { formatOne, stored } from './storage.ts';

export interface Settings {
  /** Absent until the player chooses one. */
  readonly language?: Language | undefined;
  readonly speed: Speed;
  readonly muted: boolean;
}

const DEFAULTS: Settings = { speed: 'normal', muted: false };

function readSettings(data: unknown) {
  const { language, speed, muted } = formatOne(data);
  return {
    format: 1,
    language: LANGUAGES.find((known) => known === language),
    speed: SPEEDS.find((known) => known === speed) ?? DEFAULTS.speed,
    muted: muted === true,
  };
}

const slot = stored<Settings & { format: number }>('settings', readSettings);

export const settings = observable(DEFAULTS);

/** What a link or a host asked for, or the player chose, on this visit. It outranks what is stored. */
let chosen: Partial<Settings> = {};

/** Applies settings for this visit, on top of the stored ones. Resolves once the language is there. */
export function applySettings(change: Partial<Settings> = {}): Promise<void> {
  chosen = { ...chosen, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
  const next = { ...DEFAULTS, ...slot.load(), ...chosen };
  settings.set(next);
  return speak(next.language ?? bestLanguage(platform.languages())).catch(notifyFault);
}

export function changeSettings(change: Partial<Settings>) {
  slot.save({ ...DEFAULTS, ...slot.load(), ...change, format: 1 });
  void applySettings(change);
}
