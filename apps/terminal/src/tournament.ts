import { setImmediate as breathe } from 'node:timers/promises';
import { BotError, RuleError } from '@skiptable/engine';
import { playMatch } from '@skiptable/machines';
import { wholeNumber } from './arguments.ts';
import { type Command, UsageError } from './command.ts';
import { host } from './registry.ts';
import { botName, isPerson } from './report.ts';
import { readTable, TABLE_FLAGS, type TableRequest } from './table-arguments.ts';
import { printable } from './text-style.ts';

/** Wilson's 95% interval for a share of wins. */
export function interval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [Math.max(0, (middle - spread) / (games + z * z)), Math.min(1, (middle + spread) / (games + z * z))];
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** On a terminal the bar grows in place; in a log it gets a line for each tenth. */
function showProgress(done: number, games: number) {
  const bar = `[${'#'.repeat(Math.floor((30 * done) / games)).padEnd(30, '-')}] ${done}/${games}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === games ? '\n' : ''}`);
  else if (Math.floor((10 * done) / games) > Math.floor((10 * (done - 1)) / games)) console.error(bar);
}

/** Each deal is played once with the bots in each rotation of the seats. A shared win, or a pair's, counts as its share. */
async function tournament(choice: TableRequest, games: number) {
  const { seats, seed = crypto.randomUUID() } = choice;
  if (seats.some(isPerson)) throw new UsageError('--seats in a tournament are all bots');
  const wins = seats.map(() => 0);
  for (let played = 0; played < games; played++) {
    const shift = played % seats.length;
    const rotated = [...seats.slice(shift), ...seats.slice(0, shift)];
    const deal = `${seed}/${Math.floor(played / seats.length)}`;
    const { outcome } = await playMatch(
      { ...host, animate: () => breathe() },
      { ...choice, seats: rotated, seed: deal },
    ).catch((error) => {
      if (error instanceof BotError && error.asked) {
        const again = `--seats ${rotated.map(botName).join()} --seed ${printable(deal)}`;
        console.error(
          `${process.stderr.isTTY ? '\n' : ''}Game ${played + 1} failed. To watch it, use play with ${again}`,
        );
      }
      throw error instanceof RuleError && played === 0 ? new UsageError(error.message) : error;
    });
    for (const seat of outcome.winners) {
      const entrant = (seat + shift) % seats.length;
      wins[entrant] = (wins[entrant] ?? 0) + 1 / outcome.winners.length;
    }
    showProgress(played + 1, games);
  }
  const names = seats.map((seat, i) => `${i + 1} ${botName(seat)}`);
  const nameWidth = Math.max(11, ...names.map((name) => name.length + 2));
  const row = (...cells: string[]) =>
    console.log(
      cells
        .map((cell, column) => cell.padEnd(column === 0 ? nameWidth : 11))
        .join('')
        .trimEnd(),
    );
  row('Bot', 'Wins', 'Win rate', '95% interval');
  names.forEach((name, i) => {
    const won = wins[i] ?? 0;
    row(name, `${Number(won.toFixed(1))}`, percent(won / games), interval(won, games).map(percent).join(' to '));
  });
}

export const tournamentCommand: Command = {
  subject: 'game',
  about: 'let bots play, and print their win rates',
  flags: { ...TABLE_FLAGS, games: { value: 'N', about: 'how many games (default 100)' } },
  async run(args) {
    const games = wholeNumber('games', args.values.games, 1) ?? 100;
    await tournament((await readTable(args, 'easy,medium')).choice, games);
  },
};
