import { HELP, readArguments, readTable, resolveTypedPath, wholeNumber } from './arguments.ts';
import { reportFailure } from './failure.ts';
import { play } from './play.ts';
import { replayFile } from './replay.ts';
import { tournament } from './tournament.ts';

async function run(args: string[]) {
  const parsed = readArguments(args);
  const { command, subject, values } = parsed;
  if (command === 'help') return console.log(HELP);
  if (command === 'replay') return replayFile(resolveTypedPath(subject), values.moves === true);
  if (command === 'tournament') {
    const games = wholeNumber('games', values.games, 1) ?? 100;
    return tournament((await readTable(parsed, 'easy,medium')).choice, games);
  }
  const { text, choice } = await readTable(parsed, 'human,medium');
  return play(text, choice, values.save && resolveTypedPath(values.save));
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
  process.exitCode = reportFailure(error);
}
