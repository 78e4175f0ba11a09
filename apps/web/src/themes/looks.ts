import type { Theme } from '@skiptable/table';
import { PATTERNS } from './backs.ts';
import { MATERIALS } from './materials.ts';
import type { BackName, ThemeName } from './names.ts';

/** What to spread into the table's `theme`. Its `felt` holds the whole material, so it also serves as a swatch. */
export const lookOf = (theme: ThemeName, back: BackName): Partial<Theme> => ({
  grain: 'none',
  ...MATERIALS[theme],
  ...PATTERNS[back],
});
