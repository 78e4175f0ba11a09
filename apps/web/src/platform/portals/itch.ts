import { browser } from '../browser.ts';
import type { Platform } from '../platform.ts';

/** itch.io has no SDK. A frame's address there changes with each upload, so there are no links to it. */
export const platform: Platform = { ...browser, tell() {} };
