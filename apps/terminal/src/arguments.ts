import { parseArgs } from 'node:util';
import { type Arguments, type Command, UsageError } from './command.ts';

const ON = /^(true|yes|on|1)$/i;
const OFF = /^(false|no|off|0)$/i;
const isSwitchValue = (text = '') => ON.test(text) || OFF.test(text);

/** A switch may stand alone, or be followed by its value. */
function withSwitchesSet(args: readonly string[], switches: readonly string[]): string[] {
  return args.map((arg, i) => (switches.includes(arg) && !isSwitchValue(args[i + 1]) ? `${arg}=true` : arg));
}

function parse(args: readonly string[], commands: readonly Command[]) {
  const flags = commands.flatMap(({ flags }) => Object.entries(flags));
  const switches = flags.flatMap(([name, { value }]) => (value ? [] : `--${name}`));
  const options = Object.fromEntries(flags.map(([name]) => [name, { type: 'string' } as const]));
  try {
    return parseArgs({ args: withSwitchesSet(args, switches), allowPositionals: true, options });
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

/** The command that a command line names, and what it is given. */
export function readArguments(
  args: readonly string[],
  commands: Readonly<Record<string, Command>>,
): { command: Command; given: Arguments } {
  const { values, positionals } = parse(args, Object.values(commands));
  const [name = '', subject, extra, ...rest] = positionals;
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new UsageError(`The command must be ${Object.keys(commands).join(', ')}`);
  const stray = Object.keys(values).find((flag) => !Object.hasOwn(command.flags, flag));
  if (stray) throw new UsageError(`${name} does not take --${stray}`);
  const surplus = command.extra ? rest[0] : extra;
  if (!subject || surplus !== undefined) {
    const hint = surplus === undefined ? '' : `, and not "${surplus}" too. Put a value that has spaces in quotes`;
    throw new UsageError(`${name} takes one ${command.subject}${hint}`);
  }
  return { command, given: { subject, extra, values } };
}

export function wholeNumber(name: string, text: string | undefined, least = 0): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new UsageError(`--${name} must be a whole number, ${least} or more, not "${text}"`);
}

/** A time that was typed in seconds. */
export function milliseconds(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (Number(text) >= 0.001) return Math.round(Number(text) * 1000);
  throw new UsageError(`--${name} must be a number of seconds above 0, not "${text}"`);
}

export function isOn(name: string, text: string | undefined): boolean {
  if (text === undefined || OFF.test(text)) return false;
  if (ON.test(text)) return true;
  throw new UsageError(`--${name} takes no value, not "${text}"`);
}
