import type { Theme } from '@skiptable/table';
import { branding } from '../platform/branding.ts';
import type { Settings } from '../profile/settings.ts';
import { lookOf } from '../themes/looks.ts';
import { BACKS, THEMES } from '../themes/names.ts';
import { THEME } from '../ui/context.ts';

/** The table and the card back that are in use. A choice outranks the branding's. */
export const looksInUse = ({ theme, back = BACKS[0] }: Settings) => ({
  theme: theme ?? THEMES.find((name) => name === branding.theme) ?? THEMES[0],
  back,
});

/** Large print has a dark table whatever the theme. */
export const hasLightTable = (settings: Settings) =>
  looksInUse(settings).theme === 'light' && settings.print !== 'large';

/** What the switch for the light table changes. Switching it off brings back the table that it replaced. */
export function switchLight(settings: Settings, on: boolean): Partial<Settings> {
  if (on) return { theme: 'light', darkTheme: looksInUse(settings).theme };
  const { theme } = looksInUse({ ...settings, theme: settings.darkTheme });
  return { theme: theme === 'light' ? THEMES[0] : theme };
}

/** With the usual looks, the page itself is the felt. */
export function tableTheme(settings: Settings): Theme {
  const { theme, back } = looksInUse(settings);
  return theme === THEMES[0] && back === BACKS[0] ? THEME : { ...THEME, ...lookOf(theme, back) };
}
