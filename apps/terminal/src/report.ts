import { basename } from 'node:path';
import { OPPONENTS, type Standing, shownName, tidyName } from '@skiptable/engine';
import type { Player, SeatRequest } from './seats.ts';
import type { TerminalGame } from './terminal-game.ts';
import { printable, styled } from './text-style.ts';

export const isPerson = (seat: Player | SeatRequest) => 'kind' in seat && seat.kind === 'human';

/** A bot as `--seats` names it, or by its skill if that lies between two opponents. */
export function botName(seat: Player | SeatRequest): string {
  if (!('kind' in seat)) return printable(seat.name ?? '');
  const { kind, skill } = seat;
  return skill === undefined ? kind : (OPPONENTS[skill - 1] ?? `skill ${Number(skill.toFixed(2))}`);
}

/** A name in a record or a room has 20 letters. A command or a longer path is known by its file, and what follows that. */
export function shortName(name: string): string {
  if (tidyName(name) === name && !/^exec:/i.test(name)) return name;
  const words = name.replace(/^exec:\s*|["']/gi, '').split(/\s+/);
  const file = Math.max(
    0,
    words.findIndex((word) => /\.[a-z]{1,4}$/.test(word)),
  );
  return tidyName(
    words
      .slice(file)
      .map((word) => basename(word))
      .join(' '),
  );
}

export const namesOf = (seats: readonly Player[]) =>
  seats.map((seat, i) => {
    const own = 'bot' in seat ? '' : shownName(seat.name ?? '');
    return own || `Player ${i + 1}${isPerson(seat) ? '' : ` (${botName(seat)})`}`;
  });

export function moveLine(
  text: TerminalGame,
  name: string | undefined,
  move: string,
  events: readonly unknown[],
): string {
  const remarks = events.flatMap((event) => text.remark(event) ?? []);
  return `${name}: ${move}${remarks.length > 0 ? `  (${remarks.join(', ')})` : ''}`;
}

export function resultLines(
  { unit }: TerminalGame,
  names: readonly string[],
  { totals, outcome }: Pick<Standing, 'totals' | 'outcome'>,
): string {
  const scores = `${unit[0]?.toUpperCase()}${unit.slice(1)}: ${totals.map((total, seat) => `${names[seat]} ${total}`).join(', ')}`;
  if (!outcome) return scores;
  const winners = outcome.winners.map((seat) => names[seat]).join(' and ');
  return `${scores}\n${styled('bold', `${outcome.winners.length > 1 ? 'Winners' : 'Winner'}: ${winners}`)}`;
}
