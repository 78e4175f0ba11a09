import { define } from './element.ts';

export type { StartOptions } from './protocol.ts';
export type { SkipTableElement, SkipTableEventMap } from './types.ts';

// A bundler moves this module away from the game's site, so here `src` has no default.
define();
