import { availableParallelism } from 'node:os';
import { isOn, wholeNumber } from '../arguments.ts';
import { type Arguments, type Command, UsageError } from '../command.ts';
import { ReportedError } from '../failure.ts';
import { commandName, resolveTypedPath, shellWord } from '../invocation.ts';
import { botName, isPerson } from '../report.ts';
import { readTable, TABLE_FLAGS } from '../table-arguments.ts';
import { printFigures, showProgress } from './figures.ts';
import { playGames } from './jobs.ts';
import type { Tournament } from './messages.ts';
import { openRecordFolder } from './record-folder.ts';
import { scheduleOf } from './schedule.ts';

/** Each is a process, so that a slip of the finger must not start thousands. */
const MOST_JOBS = Math.max(64, availableParallelism());

/** The command that plays one game of a tournament again. */
function playCommandFor({ values }: Arguments, tournament: Tournament, index: number): string {
  const { seats, seed } = scheduleOf(tournament.seats, tournament.seed, index);
  const { seats: _, seed: __, ...rest } = values;
  const given = Object.entries({ ...rest, seats: seats.map(botName).join(), seed });
  const flags = given.flatMap(([name, value = '']) =>
    name in TABLE_FLAGS ? `--${name}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}` : [],
  );
  return [commandName(), 'play', tournament.game, ...flags].join(' ');
}

async function run(args: Arguments) {
  const { values } = args;
  const games = wholeNumber('games', values.games, 1) ?? 100;
  const jobs = wholeNumber('jobs', values.jobs, 1) ?? availableParallelism();
  if (jobs > MOST_JOBS) throw new UsageError(`--jobs must be at most ${MOST_JOBS}, not ${jobs}`);
  const { request } = readTable(args, 'easy,medium');
  if (request.seats.some(isPerson)) throw new UsageError('--seats in a tournament are all bots');
  if (values.save === '') throw new UsageError('--save needs a folder');
  const tournament: Tournament = {
    ...request,
    seed: request.seed ?? crypto.randomUUID(),
    reuse: isOn('reuse', values.reuse),
    keepsRecords: values.save !== undefined,
  };
  const save = values.save ? openRecordFolder(resolveTypedPath(values.save), games) : undefined;

  const wins = request.seats.map(() => 0);
  let played = 0;
  for await (const result of playGames(tournament, games, jobs)) {
    if (result.type === 'failed') {
      const { failure, inPlay } = result;
      if (played > 0 && process.stderr.isTTY) console.error();
      const again = `Game ${played + 1} failed. To watch it: ${playCommandFor(args, tournament, played)}`;
      throw new ReportedError({ ...failure, lines: [...(inPlay ? [again] : []), ...failure.lines] });
    }
    // A shared win, or a pair's, counts as its share.
    for (const entrant of result.winners) wins[entrant] = (wins[entrant] ?? 0) + 1 / result.winners.length;
    if (result.record) save?.(played, result.record);
    showProgress(++played, games);
  }
  printFigures(request.seats.map(botName), wins, games);
}

export const tournamentCommand: Command = {
  subject: 'game',
  about: 'let bots play, and print their win rates',
  flags: {
    ...TABLE_FLAGS,
    games: { value: 'N', about: 'how many games (default 100)' },
    jobs: { value: 'N', about: 'how many games to play at once (default: one for each core)' },
    save: { value: 'FOLDER', about: "write each game's record there" },
    reuse: { about: 'keep your bots running, where each game would start them afresh' },
  },
  run,
};
