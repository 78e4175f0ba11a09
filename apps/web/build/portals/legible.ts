interface Look {
  readonly title: string;
  readonly games: Readonly<Record<string, string>>;
  readonly wild: string;
  readonly colours: Readonly<Record<'felt' | 'edge' | 'accent', string>>;
}

/** The game's light and dark text. */
const [CREAM, INK] = ['#fff8ea', '#14243a'];
const MOST_LETTERS = { title: 60, wild: 10 };

function luminance(colour: string): number {
  const linear = (at: number) => {
    const part = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

/** WCAG's contrast ratio, which asks 4.5 for text and 3 for large figures and marks. It is under 1 if `light` is darker. */
const contrast = (light: string, dark: string) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

/** Throws, with every reason, if a player could not read the game in this branding. */
export function checkLegible({ title, games, wild, colours: { felt, edge, accent } }: Look) {
  const pairs = [
    ['colours.felt is too light for the light text on it', CREAM, felt, 4.5],
    ['colours.edge is too light for the light text on it', CREAM, edge, 4.5],
    ['colours.accent is too dark for the dark text on it', accent, INK, 4.5],
    ['colours.accent does not stand out on colours.felt', accent, felt, 3],
    ['colours.accent does not stand out on colours.edge', accent, edge, 3],
  ] as const;
  const texts = [
    ...Object.entries(games).map(([id, text]) => [`games.${id}`, text, MOST_LETTERS.title] as const),
    ['title', title, MOST_LETTERS.title] as const,
    ['wild', wild, MOST_LETTERS.wild] as const,
  ];
  const reasons = [
    ...pairs.flatMap(([reason, light, dark, least]) => {
      const ratio = Math.max(1, Math.floor(contrast(light, dark) * 10) / 10);
      return ratio < least ? `${reason}: the contrast is ${ratio}, and must be ${least}` : [];
    }),
    ...texts.flatMap(([field, text, most]) =>
      [...text].length > most ? `${field} is too long to be read: it may have ${most} letters` : [],
    ),
  ];
  if (reasons.length > 0) throw new Error(reasons.join('; '));
}
