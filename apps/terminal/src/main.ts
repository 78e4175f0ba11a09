import { readArguments } from './arguments.ts';
import { COMMANDS } from './commands.ts';
import { reportFailure } from './failure.ts';
import { help } from './help.ts';

async function run(args: string[]) {
  if (args.includes('--help') || args.includes('-h')) return console.log(help(COMMANDS, args));
  const { command, given } = readArguments(args, COMMANDS);
  await command.run(given);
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
