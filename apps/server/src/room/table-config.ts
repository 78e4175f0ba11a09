// The table that a host asks for, checked.
import { type Game, RuleError } from '@skiptable/engine';
import type { Requests } from '@skiptable/online/protocol';
import { findGame } from '../games.ts';
import type { TableConfig } from './entry.ts';
import type { RoomState } from './state.ts';

type Table = Omit<Requests['configure'], 'seats'> & Pick<TableConfig, 'seats'>;

/** The options that a position brings with it. */
function checkPosition(game: Game, position: unknown, seats: number) {
  const state = game.fromPosition(position);
  const players = game.players(state);
  if (players !== seats)
    throw new RuleError('bad-option', `seats must be ${players}, as in the position`, { field: 'seats' });
  if (game.outcome(state)) throw new RuleError('bad-position', 'position is of a finished game', { field: 'position' });
  return game.optionsIn?.(state);
}

function checkSkills({ seats, skills }: Table) {
  if (!skills) return;
  const fits = skills.length === seats.length && seats.every((kind, seat) => kind !== 'human' || skills[seat] === null);
  if (fits) return;
  throw new RuleError('bad-option', 'skills must have one for each seat, and null for a human one', {
    field: 'skills',
  });
}

export function checkTableConfig(id: string, chosen: Table): TableConfig {
  const { game, defaultOptions } = findGame(id);
  const { seats, skills, target, turnSeconds = null, grows } = chosen;
  if (!seats.includes('human')) throw new RuleError('bad-option', 'seats must have a human one', { field: 'seats' });
  checkSkills(chosen);
  if (target && !game.match) throw new RuleError('bad-option', `${id} has no matches`, { field: 'target' });
  const position = chosen.position ?? undefined;
  const fixed = position === undefined ? {} : checkPosition(game, position, seats.length);
  const { first, ...own } = chosen.options ?? {};
  const random = first === 'random' && ({ first } as const);
  const asked = game.resolveOptions({ ...defaultOptions, ...(random ? own : chosen.options), players: seats.length });
  const options = { ...game.resolveOptions({ ...asked, ...fixed }), ...random };
  const given = { ...defaultOptions, ...chosen.options, ...fixed };
  return {
    seats,
    skills,
    options,
    unchosen: Object.keys(options).filter((name) => name in (game.ownOptions ?? {}) && !(name in given)),
    target,
    turnSeconds,
    grows,
    position,
  };
}

const chosenOptions = ({ options, unchosen = [] }: RoomState) =>
  Object.entries(options).filter(([name]) => !unchosen.includes(name));

function ifAllowed(check: () => TableConfig): TableConfig | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

/** A lobby's table with the fewest more seats that its game and options allow, if it grows and they allow any. */
export function grownTable(room: RoomState): TableConfig | undefined {
  const { game, seats, target, turnSeconds, grows, position } = room;
  if (!grows || room.play) return undefined;
  const options = Object.fromEntries(chosenOptions(room));
  for (let length = seats.length + 1; length <= game.seats.max; length++) {
    const kinds = Array.from({ length }, (_, seat) => seats[seat]?.kind ?? 'human');
    const skills = kinds.map((_, seat) => seats[seat]?.skill ?? null);
    const table = ifAllowed(() =>
      checkTableConfig(game.id, { seats: kinds, skills, options, target, turnSeconds, grows, position }),
    );
    if (table) return table;
  }
  return undefined;
}

/** An empty table that grows, with the game and the clock of a room, and those of its options that suit any number. */
export function successorTable(room: RoomState): TableConfig {
  const { game, target, turnSeconds } = room;
  const seats = Array.from({ length: game.seats.min }, () => 'human' as const);
  const chosen = chosenOptions(room).filter(([name]) => name !== 'first');
  const tableWith = (some: typeof chosen) =>
    checkTableConfig(game.id, { seats, options: Object.fromEntries(some), target, turnSeconds, grows: true });
  const suits = (option: (typeof chosen)[number]) => !Array.isArray(option[1]) && ifAllowed(() => tableWith([option]));
  return tableWith(chosen.filter(suits));
}
