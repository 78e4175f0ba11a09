import type { Settings } from '../profile/settings.ts';

/** The parameters that stand for a setting, each with the setting's name. */
export const SETTING_PARAMETERS = { lang: 'language', speed: 'speed', taps: 'taps', theme: 'theme' } as const;

export const isSetting = (name: string) => Object.hasOwn(SETTING_PARAMETERS, name);

/** A setting, or the host page's word on its frame. */
const isNoPartOfAGame = (name: string) => isSetting(name) || ['origin', 'table', 'downloads'].includes(name);

function keep(search: string, test: (name: string) => boolean, first: Readonly<Record<string, string>> = {}): string {
  const kept = [...new URLSearchParams(search)].filter(([name]) => test(name));
  const query = String(new URLSearchParams([...Object.entries(first), ...kept]));
  return query && `?${query}`;
}

/** The game that a query asks for, in whatever language and at whatever speed. */
export const gameIn = (search: string) => keep(search, (name) => !isNoPartOfAGame(name));

/** A query with its settings, and with these parameters in place of its game. */
export const withGame = (search: string, game?: Readonly<Record<string, string>>) =>
  keep(search, isNoPartOfAGame, game);

export function withoutSettings(search: string, chosen: Partial<Settings>): string {
  const names = Object.entries(SETTING_PARAMETERS).flatMap(([name, setting]) => (setting in chosen ? name : []));
  return names.some((name) => new URLSearchParams(search).has(name))
    ? keep(search, (name) => !names.includes(name))
    : search;
}
