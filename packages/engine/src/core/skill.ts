import { LEVELS, type Level } from './bot.ts';
import type { Seat } from './record.ts';

/** The ten opponents, weakest first. Each one's skill is its place in the list, from 1. */
export const OPPONENTS = ['mouse', 'wren', 'rabbit', 'frog', 'finch', 'otter', 'badger', 'fox', 'lynx', 'owl'] as const;

/** The levels are unevenly spaced, so two stand a little above an opponent. Each rounds to a different one. */
const STANDS: Readonly<Record<Level, number>> = { easy: 4, medium: 6.4, hard: 8.4, expert: 10 };

export function levelNear(skill: number): Level {
  const gap = (level: Level) => Math.abs(STANDS[level] - skill);
  return LEVELS.reduce((nearest, level) => (gap(level) < gap(nearest) ? level : nearest));
}

/** A seat for a bot of this skill, from 1 to 10. Its kind is the nearest level, or the weaker of two that are as near. */
export function botSeat(skill: number): Seat {
  return { kind: levelNear(skill), skill };
}

/** How well a seat's bot plays: its own skill, or else where its level stands. A person has none. */
export function skillOf({ kind, skill }: Seat): number | undefined {
  return kind === 'human' ? undefined : (skill ?? STANDS[kind]);
}
