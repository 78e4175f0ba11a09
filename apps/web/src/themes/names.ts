/** The tables that a player can choose. The first is the default. */
export const THEMES = ['lagoon', 'light', 'felt', 'wood', 'marble', 'night'] as const;

/** The backs of the cards. The first is the default. */
export const BACKS = ['classic', 'waves', 'leaves', 'stars'] as const;

export type ThemeName = (typeof THEMES)[number];
export type BackName = (typeof BACKS)[number];
