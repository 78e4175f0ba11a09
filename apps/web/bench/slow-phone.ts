import type { CDPSession } from '@playwright/test';
import { PHONE } from '../e2e/drive/test.ts';

export const SLOW_PHONE = { ...PHONE, viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 };

/** Leaves the page a quarter of the processor. */
export const slowDown = (session: CDPSession) => session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
