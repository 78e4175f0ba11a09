import { BotError } from '@skiptable/engine';
import { UsageError } from './command.ts';
import { commandName } from './invocation.ts';
import { printable } from './text-style.ts';

/** The lines of a stack that are not Node's or this program's own: those that a bot's author can act on. */
function whereThrown(error: unknown): string[] {
  const own = new URL('.', import.meta.url).href;
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  return lines.filter((line) => /^\s+at .*:\d+/.test(line) && !line.includes('node:') && !line.includes(own));
}

function linesOf(error: unknown): string[] {
  if (error instanceof BotError) {
    return [...error.message.split('\n'), ...(error.code === 'threw' ? whereThrown(error.cause) : [])];
  }
  return error instanceof Error ? [error.message, ...whereThrown(error.cause)] : [String(error)];
}

/** Says why the program stops, and gives its exit code. */
export function reportFailure(error: unknown): number {
  for (const line of linesOf(error)) console.error(printable(line));
  if (error instanceof UsageError) console.error(`See ${commandName()} --help`);
  return error instanceof UsageError ? 2 : 1;
}
