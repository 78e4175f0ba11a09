import { directionOf, isolate } from '@skiptable/engine';
import { type Drawing, END } from './drawing.ts';
import type { Showing } from './options.ts';
import type { Theme } from './theme/theme.ts';

/** A text with `{name}`s to fill in, or one for each plural form of its `{count}`. */
type Wording = string | (Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string });

/** Texts by key. A drawing's `words` has every key that its table uses, in English. */
export type Words = Readonly<Record<string, Wording | undefined>>;

export const COMMON_WORDS = {
  'table.label': 'The table',
  'table.dealing': 'Setting the table…',
  'table.playing': '{name} is playing…',
  'table.end': 'End turn',
  'table.piles': 'Show all cards: {name}',
  'table.us': 'Us',
  'table.them': 'Them',
  'dialog.close': 'Close',
  'seat.player': 'Player {number}',
  'spot.empty': 'empty',
  'spot.pick': 'can move',
  'spot.put': 'move here',
  'spot.run': 'one press plays it and all that leads up to it',
  'table.twoWays': 'More than one way leads there. Choose the next step',
  'refusal.other': 'That move is not allowed',
  'say.turn': '{name}: to move.',
  'say.move': 'From {from} to {to}.',
  'say.end': '{name}: end of turn.',
};

/** Gives one table's texts, in its language and with its seats' names. */
export interface Translator<Key extends string = string> {
  say(key: Key | keyof typeof COMMON_WORDS, params?: Readonly<Record<string, string | number>>): string;
  list(items: readonly string[]): string;
  /** A list with only commas, and no “and”. */
  series(items: readonly string[]): string;
  name(seat: number): string;
}

export interface TextOptions {
  /** Texts in place of the English ones. */
  readonly words?: Words | undefined;
  /** The BCP 47 tag of `words`, for plurals, lists and screen readers. */
  readonly language?: string | undefined;
  readonly seats?: readonly { readonly name: string }[] | undefined;
  /** A skipper that it recolours is called by its shape alone, unless `words` name it. */
  readonly theme?: Partial<Theme> | undefined;
}

const SHAPES = { R: 'heart', O: 'triangle', Y: 'star', G: 'square', B: 'ring' };

/** The English names of the skippers whose usual colours would now mislead. */
function shapeNames(skippers: Words = {}): Words {
  const recoloured = Object.entries(SHAPES).filter(([letter]) => skippers[letter]);
  return Object.fromEntries(recoloured.map(([letter, shape]) => [`colour.${letter}`, shape]));
}

const COMMAS: Readonly<Record<string, string>> = { ar: '، ', fa: '، ', ur: '، ', ja: '、', zh: '、' };

export function createTranslator(english: Words, { words, language = 'en', seats, theme }: TextOptions): Translator {
  const shapes = shapeNames(theme?.skippers);
  const apart = (value: string | number = '') => isolate(String(value), directionOf(language));
  const say: Translator['say'] = (key, params = {}) => {
    const wording = words?.[key] ?? shapes[key] ?? english[key] ?? key;
    const text =
      typeof wording === 'string'
        ? wording
        : (wording[new Intl.PluralRules(language).select(Number(params.count))] ?? wording.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => apart(params[name]));
  };
  return {
    say,
    list: (items) => new Intl.ListFormat(language).format(items.map(apart)),
    series: (items) => items.map(apart).join(COMMAS[language.toLowerCase().replace(/-.*/, '')] ?? ', '),
    name: (seat) => seats?.[seat]?.name ?? say('seat.player', { number: seat + 1 }),
  };
}

/** The last move and its events as sentences: those that the table speaks to screen readers. */
export function inWords<Event>(
  { parts, words }: Drawing<unknown, Event>,
  { events = [], last }: Pick<Showing<unknown, Event>, 'events' | 'last'>,
  textOptions: TextOptions = {},
): string[] {
  const translator = createTranslator(words, textOptions);
  const said = events.flatMap((event) => parts.announce(event, translator) ?? []);
  return last?.moves.at(-1) === END ? [translator.say('say.end', { name: translator.name(last.seat) }), ...said] : said;
}
