// What `#platform` stands for in the site. A portal's build puts that portal's adapter in its place.
import { embedded } from './embedded.ts';
import type { Platform } from './platform.ts';
import { web } from './web.ts';

export const platform: Platform =
  typeof window !== 'undefined' && parent !== window ? embedded(new URLSearchParams(location.search)) : web;
