const DAY_MS = 86_400_000;

const dateOf = (utc: number) => new Date(utc).toISOString().slice(0, 10);

/** The date on the player's own calendar, as `2026-12-25`. */
export const today = (now = new Date()) => dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const addDays = (date: string, days: number) => dateOf(Date.parse(date) + days * DAY_MS);

/** A date as `25 Dec`. */
export const shortDate = (date: string, language: string) =>
  new Date(date).toLocaleDateString(language, { day: 'numeric', month: 'short', timeZone: 'UTC' });
