import type { Command, Flag } from './command.ts';
import { commandName } from './invocation.ts';
import { GAMES } from './registry.ts';

const INDENT = 21;

function flagLines([name, { value = '', about }]: [string, Flag]) {
  return `  --${name} ${value}`.padEnd(INDENT - 1).concat(' ', about.replaceAll('\n', `\n${' '.repeat(INDENT)}`));
}

/** Each option is listed once, under the commands that share it. */
function flagSections(commands: readonly [string, Command][]): string[] {
  const sections = new Map<string, Set<string>>();
  for (const [name, flag] of commands.flatMap(([, { flags }]) => Object.entries(flags))) {
    const takers = commands.flatMap(([command, { flags }]) => (flags[name] === flag ? command : [])).join(', ');
    sections.set(takers, (sections.get(takers) ?? new Set()).add(flagLines([name, flag])));
  }
  return Array.from(sections, ([takers, lines]) => [`Options of ${takers}:`, ...lines].join('\n'));
}

/** The help for the command that the arguments name, or else for all of them. */
export function help(all: Readonly<Record<string, Command>>, args: readonly string[]): string {
  const named = Object.entries(all).filter(([name]) => name === args[0]);
  const commands = named.length > 0 ? named : Object.entries(all);
  const usages = commands.map(
    ([name, { subject, extra, about }]) =>
      `  ${commandName()} ${name} <${subject}>${extra ? ` [${extra}]` : ''} [options]\n      ${about}`,
  );
  return [
    'Skippity and Skip-Bo in a terminal.',
    usages.join('\n'),
    `Games: ${GAMES.map(({ game }) => game.id).join(', ')}`,
    ...flagSections(commands),
    'Exit codes: 0 done, or ended by quit or the end of input; 1 a file, a bot or a room\n' +
      'failed; 2 wrong arguments; 130 Ctrl-C. NO_COLOR turns colour off.',
  ].join('\n\n');
}
