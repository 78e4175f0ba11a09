import type { Theme } from './theme.ts';

/** The CSS property that a value must suit, or a group of colours by their keys. */
type Kind = 'color' | 'background' | 'text' | readonly string[];

const KINDS: Readonly<Record<keyof Theme, Kind>> = {
  felt: 'background',
  grain: 'background',
  rim: 'background',
  ink: 'color',
  panel: 'color',
  accent: 'color',
  board: ['frame', 'light', 'dark'],
  skippers: ['R', 'O', 'Y', 'G', 'B'],
  cards: ['face', 'low', 'middle', 'high', 'wild'],
  back: 'color',
  motif: 'text',
  font: 'text',
  wild: 'text',
};

const WANTED = { color: 'a CSS colour', background: 'a CSS colour or background', text: 'text' };

/** The browser takes these for any property, but they name no colour. */
const CSS_WIDE_KEYWORD = /^\s*(inherit|initial|unset|revert|revert-layer)\s*$/i;

function refuse(name: string, wanted: string, value: unknown): never {
  throw new TypeError(`${name} must be ${wanted}, not ${JSON.stringify(value)}`);
}

function checkGroup(name: string, group: unknown, kinds: ReadonlyMap<string, Kind>) {
  const keys = [...kinds.keys()].join(', ');
  if (typeof group !== 'object' || !group || Array.isArray(group)) refuse(name, `an object with any of ${keys}`, group);
  for (const [key, value] of Object.entries(group)) {
    const kind = kinds.get(key);
    if (!kind) throw new TypeError(`${name}.${key} is not known: there are only ${keys}`);
    if (value === undefined) continue;
    checkValue(`${name}.${key}`, value, key === 'board' && typeof value === 'string' ? 'color' : kind);
  }
}

function checkValue(name: string, value: unknown, kind: Kind) {
  if (typeof kind !== 'string') return checkGroup(name, value, new Map(kind.map((key) => [key, 'color'])));
  // A worker has no `CSS` to ask.
  const suits = typeof value === 'string' && (kind === 'text' || globalThis.CSS?.supports(kind, value) !== false);
  if (!suits) refuse(name, WANTED[kind], value);
  if (kind === 'color' && CSS_WIDE_KEYWORD.test(value))
    refuse(name, "a CSS colour, such as currentcolor for the page's text", value);
}

/** Throws for a key that no theme has, or a value that the browser would ignore, and names it. */
export function checkTheme(theme: unknown = {}) {
  checkGroup('theme', theme, new Map(Object.entries(KINDS)));
}
