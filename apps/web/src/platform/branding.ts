import branding from '#branding';

const titles: Readonly<Record<string, string | undefined>> = branding.games;

export const gameTitle = (id: string) => titles[id] ?? id;
/** A build offers the games that its branding names. */
export const isOffered = (id: string) => id in titles;
export { branding };
