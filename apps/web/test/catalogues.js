// The texts in `src/locales`, as they are written.
import { readdirSync, readFileSync } from 'node:fs';

const folderOf = (language) => new URL(`../src/locales/${language}/`, import.meta.url);

/** A language's files, by name. */
export const filesOf = (language) =>
  Object.fromEntries(
    readdirSync(folderOf(language)).map((name) => [
      name,
      JSON.parse(new TextDecoder().decode(readFileSync(new URL(name, folderOf(language))))),
    ]),
  );

/** All of a language's texts, by key. */
export const catalogueOf = (language) => Object.assign({}, ...Object.values(filesOf(language)));

export const en = catalogueOf('en');
