import { readArguments } from './arguments.ts';
import { COMMANDS } from './commands.ts';
import { exitOnSignals, isExiting } from './exit.ts';
import { reportFailure } from './failure.ts';
import { help } from './help.ts';

async function run(args: string[]) {
  if (args.length === 0 || args.includes('--help') || args.includes('-h')) return console.log(help(COMMANDS, args));
  const { command, given } = readArguments(args, COMMANDS);
  await command.run(given);
}

exitOnSignals();
try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!isExiting()) process.exitCode = reportFailure(error);
}
