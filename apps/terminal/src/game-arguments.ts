import { parseOption } from '@skiptable/engine';
import { wholeNumber } from './arguments.ts';
import { type Arguments, type Flag, type Flags, UsageError } from './command.ts';
import { findGame, GAMES } from './registry.ts';

const OWN_OPTIONS = GAMES.flatMap(({ game }) =>
  Object.entries(game.ownOptions ?? {}).map(([name, option]) => ({ game: game.id, name, ...option })),
);

function flagOf(option: (typeof OWN_OPTIONS)[number]): Flag {
  const about = `${option.game}: ${option.about}`;
  if ('min' in option)
    return { value: option.perSeat ? 'LIST' : 'N', about: `${about}, ${option.min} to ${option.max}` };
  return option.flag ? { about } : { value: 'NAME', about: `${about}: ${option.choices.join(', ')}` };
}

/** The flags that `readGame` reads. */
export const GAME_FLAGS: Flags = {
  first: { value: 'N', about: 'the seat that starts, from 0, or random' },
  ...Object.fromEntries(OWN_OPTIONS.map((option) => [option.name, flagOf(option)])),
};

/** The game that a command line names, and its options but for `players`. The engine has yet to check them. */
export function readGame({ subject, values }: Arguments) {
  const text = findGame(subject);
  if (!text) {
    throw new UsageError(`The game must be ${GAMES.map(({ game }) => game.id).join(' or ')}, not "${subject}"`);
  }
  const own = OWN_OPTIONS.flatMap(({ name, ...option }) => {
    const typed = values[name];
    return typed === undefined ? [] : [[name, parseOption(option, typed)] as const];
  });
  const first: 'random' | number | undefined =
    values.first?.toLowerCase() === 'random' ? 'random' : wholeNumber('first', values.first);
  return { text, options: { first, ...Object.fromEntries(own) } };
}
