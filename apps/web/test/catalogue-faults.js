// What makes a translation wrong, whatever its language's script and plural forms.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const partsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => partsOf(value)),
  ]);

const read = (text) => partsOf(parse(text, { ignoreTag: true }));

/** The coach's sentences choose by these between “you” and a name. A language uses them only where it would say “you”. */
const OPTIONAL = ['reader', 'player'];

const namesIn = (parts) =>
  [...new Set(parts.flatMap(({ type, value }) => (type === TYPE.literal || type === TYPE.pound ? [] : value)))]
    .filter((name) => !OPTIONAL.includes(name))
    .sort();

function faultOf({ known, counted }, text, english, isForTable) {
  if (!text?.trim()) return 'is missing';
  const parts = read(text);
  const [names, wanted] = [namesIn(parts), namesIn(read(english))];
  // A language with one plural form needs no count where English only chooses a form by it.
  const isSame = [
    wanted,
    wanted.filter((name) => name !== 'count' || english.includes('#') || !english.includes('plural')),
  ];
  if (!isSame.some((list) => list.join() === names.join())) return `has the parameters ${names}, and not ${wanted}`;
  const plurals = parts.filter(({ type }) => type === TYPE.plural);
  const forms = plurals.flatMap(({ options }) => Object.keys(options));
  const strange = forms.find((form) => !known.includes(form) && (isForTable || !form.startsWith('=')));
  if (strange) return `has the form ${strange}, which it cannot use`;

  const lacked = [...counted].find((form) => plurals.some(({ options }) => !options[form]));
  if (lacked) return `lacks the form ${lacked}`;
  const isPlain = ({ type, value }) =>
    [TYPE.literal, TYPE.argument, TYPE.pound].includes(type) || (type === TYPE.plural && value === 'count');
  return isForTable && !parts.every(isPlain) ? 'uses more of ICU than the table can' : undefined;
}

/** A language's plural forms: all of them, and those that the game's counts reach. */
function formsOf(language) {
  const rules = new Intl.PluralRules(language);
  const counted = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  return { known: rules.resolvedOptions().pluralCategories, counted };
}

/** One line for each fault of a catalogue, beside the English one. `tableKeys` are those that the table shows. */
export const faultsOf = (language, texts, english, tableKeys = []) => {
  const forms = formsOf(language);
  return [
    ...Object.keys(texts).flatMap((key) => (key in english ? [] : `${key} is not in English`)),
    ...Object.keys(english).flatMap((key) => {
      const fault = faultOf(forms, texts[key], english[key], tableKeys.includes(key));
      return fault ? `${key} ${fault}` : [];
    }),
  ];
};
