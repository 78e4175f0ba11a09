import type { Plan } from '@skiptable/engine';
import type { Plural } from '../../i18n/languages.ts';

type Params = NonNullable<Plan['reason']>['params'];

/** One language's texts. A reason's key is its code, or its code and a variant. */
export interface Catalogue {
  readonly words: Readonly<Record<string, string | Plural>>;
  /** A card as the object of a sentence: "the 7". */
  the(number: number): string;
  /** A card of another seat's: "Otter’s 7". */
  theirs(number: number, name: string): string;
}

/** What a game's reasons are put into words with. */
export interface Speaker extends Omit<Catalogue, 'words'> {
  /** `''` if there is no such key. */
  say(key: string, params?: Partial<Params>): string;
  /** The name of the seat that the reason speaks of. */
  readonly name: string;
}

/** How one game words its reasons. */
export interface Wording {
  word(code: string, params: Params, speaker: Speaker): string;
  /** The reason as it holds when only the `rest` of its plan is left, or `null` if it may no longer hold. */
  later(code: string, params: Params, rest: readonly string[]): Plan['reason'] | null;
}
