import { readFileSync } from 'node:fs';
import site from '../../branding.json' with { type: 'json' };
import { decode } from '../../src/profile/decode.ts';
import { THEMES } from '../../src/themes/names.ts';
import { checkLegible } from './legible.ts';

export type Branding = Omit<typeof site, 'games'> & { games: Record<string, string> };

function fieldsOf(value: unknown, field: string, known: readonly string[]): Record<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw new Error(`${field} must be an object`);
  const stranger = Object.keys(value).find((key) => !known.includes(key));
  if (stranger) throw new Error(`${field} has "${stranger}", but knows only ${known.join(', ')}`);
  return { ...value };
}

function textOf(value: unknown, field: string, pattern = /\S/, wanted = 'some text'): string {
  if (typeof value === 'string' && pattern.test(value)) return value;
  throw new Error(`${field} must be ${wanted}`);
}

function check(data: unknown, only: string | undefined): Branding {
  const fields = fieldsOf(data, 'the branding', Object.keys(site));
  const titles = Object.entries(fieldsOf(fields.games, 'games', Object.keys(site.games)))
    .map(([id, title]) => [id, textOf(title, `games.${id}`)] as const)
    .filter(([id]) => !only || id === only);
  if (!titles[0]) throw new Error(`games must have a title for ${only ?? 'at least one game'}`);
  const colours = fieldsOf(fields.colours ?? {}, 'colours', Object.keys(site.colours));
  const colour = (name: keyof Branding['colours']) =>
    textOf(colours[name] ?? site.colours[name], `colours.${name}`, /^#[0-9a-f]{6}$/i, 'a colour such as #17707c');
  if (typeof (fields.unofficial ?? false) !== 'boolean') throw new Error('unofficial must be true or false');
  const theme = THEMES.find((name) => name === (fields.theme ?? site.theme));
  if (!theme) throw new Error(`theme must be one of ${THEMES.join(', ')}`);
  return {
    title: only ? titles[0][1] : textOf(fields.title, 'title'),
    games: Object.fromEntries(titles),
    wild: textOf(fields.wild, 'wild'),
    theme,
    unofficial: fields.unofficial === true,
    colours: { felt: colour('felt'), edge: colour('edge'), accent: colour('accent'), back: colour('back') },
  };
}

/** Reads a branding file, as any editor saved it. With `only`, the build is of that one game and takes its title. */
export function readBranding(path: string, only?: string): Branding {
  const games = Object.keys(site.games);
  if (only !== undefined && !games.includes(only))
    throw new Error(`There is no game "${only}". --game takes ${games.join(' or ')}.`);
  try {
    const branding = check(JSON.parse(decode(readFileSync(path))), only);
    checkLegible(branding);
    return branding;
  } catch (error) {
    throw new Error(`${path}: ${error instanceof Error ? error.message : error}`);
  }
}
