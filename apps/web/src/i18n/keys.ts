/**
 * The English catalogues, for their keys. Each other feature and each game adds its own, in its `index`.
 * @public
 */
export interface Catalogues {
  common: typeof import('../locales/en/common.json');
  home: typeof import('../locales/en/home.json');
  play: typeof import('../locales/en/play.json');
  remote: typeof import('../locales/en/remote.json');
}

export type MessageKey = { [Name in keyof Catalogues]: keyof Catalogues[Name] }[keyof Catalogues];

/** What follows this prefix in any key. */
export type KeysAfter<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;
