// Finds, by name, what built code uses that one of the oldest browsers lacks, according to MDN's tables.
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST } from './oldest.ts';

const { api, css, javascript }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const BROWSERS = ['chrome', 'firefox', 'safari'] as const;

const partsOf = (feature: Identifier | undefined) =>
  Object.entries(feature ?? {}).filter((entry): entry is [string, Identifier] => entry[0] !== '__compat');

const numberOf = (version: unknown) => Number.parseFloat(String(version).replace('≤', ''));

function isOld({ __compat }: Identifier, prefixed = false): boolean {
  return BROWSERS.every((browser) =>
    [__compat?.support[browser] ?? []]
      .flat()
      .some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
        const there = numberOf(version_added) <= OLDEST[browser] && !(numberOf(version_removed) <= OLDEST[browser]);
        return there && !flags && (prefixed || !(prefix || alternative_name));
      }),
  );
}

/** What only one browser has ever had is used only after a test for it. */
const isShared = ({ __compat }: Identifier) =>
  BROWSERS.filter((browser) => [__compat?.support[browser] ?? []].flat().some(({ version_added }) => version_added))
    .length > 1;

const isTooNew = (feature: Identifier, prefixed = false) => isShared(feature) && !isOld(feature, prefixed);

const owners = [...partsOf(api), ...partsOf(javascript.builtins), ...partsOf(javascript.builtins?.Intl)];
const members = owners.flatMap(([owner, feature]) =>
  partsOf(feature).map(([name, member]) => ({ owner, name: name.replace(/_static$/, ''), member })),
);

/** Globals, and members with their owners, as `URL.canParse`. */
export const NEW_IN_SCRIPTS = [
  ...owners.flatMap(([name, feature]) => (isTooNew(feature) ? name : [])),
  ...members.flatMap(({ owner, name, member }) => (isTooNew(member) && name !== owner ? `${owner}.${name}` : [])),
];

/**
 * Code does not say what an object is. So a member counts by its name alone if nothing old has that name, and it is
 * called or is too long to be chance. The minifier's own names have one or two letters.
 */
export function tooNewInScript(code: string): string[] {
  const old = new Set(members.flatMap(({ name, member }) => (isOld(member) ? name : [])));
  const words = new Set(code.match(/\b[A-Z]\w+(?=[.(])|(?<=\.)(\w{3,}(?=\()|\w{10,})/g));
  const paths = new Set(code.match(/\b[A-Z]\w+\.\w+/g));
  const found = NEW_IN_SCRIPTS.flatMap((path) => {
    const [owner = '', name] = path.split('.');
    if (name === undefined) return words.has(owner) ? owner : [];
    if (paths.has(path)) return path;
    return words.has(name) && !old.has(name) && !NEW_IN_SCRIPTS.includes(owner) ? `.${name}` : [];
  });
  // The build would only put this off until the script runs.
  return [...new Set(found), ...(/\(\?<[=!]/.test(code) ? ['lookbehind'] : [])];
}

/** The build adds prefixes, so what needs one is no matter. */
export function tooNewInStyle(text: string): string[] {
  const named = (features: Identifier | undefined, write: (name: string) => string) =>
    partsOf(features).flatMap(([name, feature]) =>
      isTooNew(feature, true) && new RegExp(write(name)).test(text) ? name : [],
    );
  const values = partsOf(css.properties).flatMap(([property, feature]) =>
    isOld(feature)
      ? named(feature, (value) => `[{;\\s]${property}:\\s*${value}\\b`).map((value) => `${property}: ${value}`)
      : [],
  );
  return [
    ...named(css.properties, (name) => `[{;\\s]${name}:`),
    ...values,
    ...(/[{;]\s*&/.test(text) ? ['nesting'] : []),
    ...named(css.selectors, (name) => `:${name}[\\s({,]`),
    ...named(css['at-rules'], (name) => `@${name}\\b`),
    ...[css.types, css.types?.color].flatMap((types) => named(types, (name) => `[^\\w.-]${name}\\(`)),
  ];
}
