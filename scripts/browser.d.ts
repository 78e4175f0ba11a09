/** The path of a Chrome or Chromium to test with, if this machine has one. */
export function findBrowser(): string | undefined;
