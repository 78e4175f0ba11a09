/**
 * The English catalogues, for their keys. Each feature and each game adds its own, in its `index`.
 * @public
 */
export interface Catalogues {
  common: typeof import('../locales/en/common.json');
  play: typeof import('../locales/en/play.json');
}

export type MessageKey = { [Name in keyof Catalogues]: keyof Catalogues[Name] }[keyof Catalogues];

/** What follows this prefix in any key. */
export type KeysAfter<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;
