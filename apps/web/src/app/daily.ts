import type { Outcome } from '@skiptable/engine';
import type { Choice } from '@skiptable/machines';
import type { TableGame } from '../table/table-game.ts';
import { count, formatOne, stored } from './storage.ts';

const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as `2026-12-25`. */
export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const dailyChoice = ({ game, daily }: TableGame, date: string): Choice => ({
  game: game.id,
  seats: [{ kind: 'human' }, { kind: 'hard' }],
  options: daily,
  seed: `daily/${game.id}/${date}`,
});

function readDaily(data: unknown) {
  const { date, streak, won, scores } = formatOne(data);
  if (typeof date !== 'string' || Number.isNaN(Date.parse(date)) || !Array.isArray(scores))
    throw new Error('Not a result');
  return { format: 1, date, streak: count(streak), won: won === true, scores: scores.map(count) };
}

export type DailyResult = ReturnType<typeof readDaily>;

const slot = (game: string) => stored(`daily-result/${game}`, readDaily);

/** The latest daily deal that was finished. */
export const lastDaily = (game: string) => slot(game).load();

/** Days in a row with a finished daily deal. Today's may still be to play. */
export function dailyStreak(game: string, date = today()): number {
  const last = lastDaily(game);
  return last && daysBetween(last.date, date) <= 1 ? last.streak : 0;
}

export function countDaily(game: string, date: string, { winners, scores }: Outcome) {
  const last = lastDaily(game);
  if (last && last.date >= date) return;
  slot(game).save({
    format: 1,
    date,
    streak: dailyStreak(game, date) + 1,
    won: winners.includes(0),
    scores: [...scores],
  });
}
