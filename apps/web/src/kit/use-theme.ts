import type { Theme } from '@skiptable/table';
import { useMemo } from 'preact/hooks';
import { branding } from '../platform/branding.ts';
import { BACKS, type BackName, THEMES, type ThemeName } from '../themes/names.ts';
import { THEME } from './kit.ts';
import { useLate } from './use-late.ts';

const load = () => import('../themes/looks.ts');

interface Chosen {
  readonly theme?: ThemeName | undefined;
  readonly back?: BackName | undefined;
}

/** The table and the card back that are in use. A choice outranks the branding's. */
export const looksInUse = ({ theme, back = BACKS[0] }: Chosen) => ({
  theme: theme ?? THEMES.find((name) => name === branding.theme) ?? THEMES[0],
  back,
});

/** The table's look. Any but the usual one is fetched. */
export function useTheme(chosen: Chosen): Theme {
  const { theme, back } = looksInUse(chosen);
  const usual = theme === THEMES[0] && back === BACKS[0];
  const looks = useLate(load, !usual);
  return useMemo(() => ({ ...THEME, ...(!usual && looks?.lookOf(theme, back)) }), [looks, theme, back]);
}
