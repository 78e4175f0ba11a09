import type { Theme } from '@skiptable/table';
import { useMemo } from 'preact/hooks';
import { branding } from '../platform/branding.ts';
import { BACKS, type BackName, THEMES, type ThemeName } from '../themes/names.ts';
import { THEME } from './kit.ts';
import { useLate } from './use-late.ts';

const load = () => import('../themes/looks.ts');

/** The table's look. A choice outranks the branding's, and any but the usual one is fetched. */
export function useTheme(chosen: { theme?: ThemeName | undefined; back?: BackName | undefined }): Theme {
  const { theme = THEMES.find((name) => name === branding.theme) ?? THEMES[0], back = BACKS[0] } = chosen;
  const usual = theme === THEMES[0] && back === BACKS[0];
  const looks = useLate(load, !usual);
  return useMemo(() => ({ ...THEME, ...(!usual && looks?.lookOf(theme, back)) }), [looks, theme, back]);
}
