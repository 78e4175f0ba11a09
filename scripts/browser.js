// Finds the browser for tests and benchmarks: the one in BROWSER_PATH, else this machine's, else Playwright's.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { onPath } from './programs.js';

/** It draws no window round each page, so the tests take a third less time in it. */
export const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findBrowser() {
  const { BROWSER_PATH } = process.env;
  if (BROWSER_PATH && !existsSync(BROWSER_PATH)) throw new Error(`BROWSER_PATH names no file: ${BROWSER_PATH}`);
  return BROWSER_PATH || onPath(...NAMES) || [...INSTALLED, chromium.executablePath()].find(existsSync);
}
