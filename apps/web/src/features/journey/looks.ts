import { picturesOf } from '../../games/pictures.ts';
import { branding } from '../../platform/branding.ts';
import { looksInUse } from '../../play/theme.ts';
import type { Profile } from '../../profile/profile.ts';
import { BACKS, type BackName, THEMES, type ThemeName } from '../../themes/names.ts';

/** A table or a card back, and the stars that unlock it. */
export type Look = { readonly stars: number } & (
  | { readonly kind: 'theme'; readonly name: ThemeName }
  | { readonly kind: 'back'; readonly name: BackName }
);

/** One journey has 90, so a build with a single game can unlock all that it shows. */
const STARS: Readonly<Record<ThemeName | BackName, number>> = {
  lagoon: 0,
  light: 0,
  classic: 0,
  felt: 5,
  waves: 12,
  wood: 20,
  leaves: 32,
  marble: 45,
  stars: 60,
  night: 75,
};

/** The back of a card, if any of this build's games has cards. */
export const cardBack = ({ games }: Profile) => games.map(({ id }) => picturesOf(id).cardBack).find(Boolean);

/** The table that a branding starts with is free. */
export const looksFor = (profile: Profile): Look[] => [
  ...THEMES.map((name) => ({ kind: 'theme', name, stars: name === branding.theme ? 0 : STARS[name] }) as const),
  ...(cardBack(profile) ? BACKS : []).map((name) => ({ kind: 'back', name, stars: STARS[name] }) as const),
];

export const isInUse = ({ settings }: Profile, { kind, name }: Look) => looksInUse(settings.now.value)[kind] === name;
