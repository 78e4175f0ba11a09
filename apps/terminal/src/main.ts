import { resolve } from 'node:path';
import { HELP, readArguments, readTable, UsageError, wholeNumber } from './arguments.ts';
import { plain } from './ink.ts';
import { play } from './play.ts';
import { replayFile } from './replay.ts';
import { tournament } from './tournament.ts';

/** A package manager runs a script in its own folder, and says here where it was called. */
const asTyped = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

async function run(args: string[]) {
  const parsed = readArguments(args);
  const { command, subject, values } = parsed;
  if (command === 'help') return console.log(HELP);
  if (command === 'replay') return replayFile(asTyped(subject), values.moves === true);
  if (command === 'tournament')
    return tournament(readTable(parsed, 'easy,medium').choice, wholeNumber('games', values.games, 1) ?? 100);
  const { text, choice } = readTable(parsed, 'human,medium');
  return play(text, choice, values.save && asTyped(values.save));
}

process.on('SIGINT', () => {
  console.error('\nStopped.');
  process.exit(130);
});
// The reader of a pipe has seen enough, as `head` does.
process.stdout.on('error', () => process.exit(0));

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(plain(error instanceof Error ? error.message : String(error)));
  if (error instanceof UsageError) console.error('See --help.');
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
