import { BotError } from '@skiptable/engine';
import { UsageError } from './command.ts';
import { commandName } from './invocation.ts';
import { ProgramError } from './program/program.ts';
import { printable } from './text-style.ts';

/** Why the program stops, and its exit code. */
export interface Failure {
  readonly lines: readonly string[];
  readonly code: 1 | 2;
}

/** A failure that another process has put into words. */
export class ReportedError extends Error {
  readonly failure: Failure;
  constructor(failure: Failure) {
    super(failure.lines.join('\n'));
    this.failure = failure;
  }
}

/** The lines of a stack that are not Node's or this program's own: those that a bot's author can act on. */
function whereThrown(error: unknown): string[] {
  const own = new URL('.', import.meta.url).href;
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  return lines.filter((line) => /^\s+at .*:\d+/.test(line) && !line.includes('node:') && !line.includes(own));
}

function linesOfBot({ bot, asked, cause, code, message }: BotError): string[] {
  if (cause instanceof ProgramError && asked) {
    const place = `in seat ${asked.seat} at move ${asked.moves + 1} of round ${asked.round}`;
    return [`${bot}, ${place}, ${cause.message}`, ...cause.notes];
  }
  return [...message.split('\n'), ...(code === 'threw' ? whereThrown(cause) : [])];
}

function linesOf(error: unknown): string[] {
  if (error instanceof BotError) return linesOfBot(error);
  if (error instanceof ProgramError) return [error.message, ...error.notes];
  return error instanceof Error ? [error.message, ...whereThrown(error.cause)] : [String(error)];
}

export function describeFailure(error: unknown): Failure {
  if (error instanceof ReportedError) return error.failure;
  return { lines: linesOf(error), code: error instanceof UsageError ? 2 : 1 };
}

/** Says why the program stops, and gives its exit code. */
export function reportFailure(error: unknown): number {
  const { lines, code } = describeFailure(error);
  for (const line of lines) console.error(printable(line.replaceAll('\t', '  ')));
  if (code === 2) console.error(`See ${commandName()} --help`);
  return code;
}
