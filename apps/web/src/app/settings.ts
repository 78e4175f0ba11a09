import { bestLanguage, LANGUAGES, type Language, speak } from '../i18n/languages.ts';
import { observable } from '../observable.ts';
import { platform } from '../platform/web.ts';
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

export function readSettings(data: unknown) {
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

/** Applies settings for this visit only, as a link's are. Resolves once the language is there. */
export function applySettings({ language, speed, muted }: Partial<Settings>): Promise<void> {
  const now = settings.get();
  const next = { language: language ?? now.language, speed: speed ?? now.speed, muted: muted ?? now.muted };
  settings.set(next);
  return speak(next.language ?? bestLanguage(platform.languages())).catch(notifyFault);
}

export const loadSettings = () => settings.set(slot.load() ?? DEFAULTS);

export function changeSettings(change: Partial<Settings>) {
  slot.save({ ...DEFAULTS, ...slot.load(), ...change, format: 1 });
  void applySettings(change);
}
