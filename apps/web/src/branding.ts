import branding from '../branding.json';

const titles: Readonly<Record<string, string | undefined>> = branding.games;

export const gameTitle = (id: string) => titles[id] ?? id;
export { branding };
