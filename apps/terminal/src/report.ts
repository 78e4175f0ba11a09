import { OPPONENTS, type Seat, type Standing, shownName } from '@skiptable/engine';
import { ink } from './ink.ts';
import type { TerminalGame } from './terminal-game.ts';

/** A bot as `--seats` names it, or by its skill if that lies between two opponents. */
export const botName = ({ kind, skill }: Seat) =>
  skill === undefined ? kind : (OPPONENTS[skill - 1] ?? `skill ${Number(skill.toFixed(2))}`);

export const namesOf = (seats: readonly Seat[]) =>
  seats.map(
    (seat, i) => shownName(seat.name ?? '') || `Player ${i + 1}${seat.kind === 'human' ? '' : ` (${botName(seat)})`}`,
  );

export function moveLine(
  text: TerminalGame,
  name: string | undefined,
  move: string,
  events: readonly unknown[],
): string {
  const remarks = events.flatMap((event) => text.remark(event) ?? []);
  return `${name}: ${move}${remarks.length > 0 ? `  (${remarks.join(', ')})` : ''}`;
}

export function resultLines({ unit }: TerminalGame, names: readonly string[], { totals, outcome }: Standing): string {
  const scores = `${unit[0]?.toUpperCase()}${unit.slice(1)}: ${totals.map((total, seat) => `${names[seat]} ${total}`).join(', ')}`;
  if (!outcome) return scores;
  const winners = outcome.winners.map((seat) => names[seat]).join(' and ');
  return `${scores}\n${ink('bold', `${outcome.winners.length > 1 ? 'Winners' : 'Winner'}: ${winners}`)}`;
}
