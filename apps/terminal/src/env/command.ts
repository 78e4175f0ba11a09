import { createInterface } from 'node:readline';
import { RuleError, type Seat } from '@skiptable/engine';
import { isOn } from '../arguments.ts';
import { type Arguments, type Command, UsageError } from '../command.ts';
import { GAME_FLAGS, readGame } from '../game-arguments.ts';
import { isPerson } from '../report.ts';
import { builtInSeat, enoughSeats } from '../seat-arguments.ts';
import { createEnv, type EnvSettings } from './env.ts';

const AGENT: Seat = { kind: 'human', name: 'Agent' };
const OPPONENT = 'an opponent from mouse to owl, or a level from easy to expert';

function readSeat(text: string): Seat {
  const seat = /^\s*(agent|human)\s*$/i.test(text) ? AGENT : builtInSeat(text);
  if (seat) return seat;
  throw new UsageError(`--seats in env takes agent, ${OPPONENT}, not "${text}"`);
}

function readTeacher(text: string): Seat {
  const seat = builtInSeat(text);
  if (seat && !isPerson(seat)) return seat;
  throw new UsageError(`--teacher takes ${OPPONENT}, not "${text}"`);
}

/** So that a drawing or a record tells several agents apart. */
function numberAgents(seats: readonly Seat[]) {
  if (seats.filter((seat) => seat === AGENT).length === 1) return seats;
  return seats.map((seat, i) => (seat === AGENT ? { ...AGENT, name: `Agent ${i + 1}` } : seat));
}

function readSettings(args: Arguments): EnvSettings {
  const { text, options } = readGame(args);
  const { values } = args;
  const seats = values.seats?.split(',').map(readSeat) ?? enoughSeats(text.game, options, [AGENT, AGENT]);
  if (!seats.includes(AGENT)) throw new UsageError('--seats in env needs an agent, as in agent,frog');
  const teacher = values.teacher === undefined ? undefined : readTeacher(values.teacher);
  return {
    text,
    options,
    seats: numberAgents(seats),
    teacher,
    seed: values.seed,
    packed: isOn('packed', values.packed),
  };
}

function openEnv(args: Arguments) {
  try {
    return createEnv(readSettings(args));
  } catch (error) {
    throw error instanceof RuleError ? new UsageError(error.message) : error;
  }
}

/** `skip-table env`: answers each line of standard input with one line. */
export const envCommand: Command = {
  subject: 'game',
  about: 'serve games to a learning program in JSON lines, such as {"op":"reset","seed":"a"}',
  flags: {
    seats: {
      value: 'LIST',
      about: 'for each seat, agent (your program), a level or an opponent\n(default: agent,agent)',
    },
    teacher: { value: 'NAME', about: 'a level or an opponent, whose action comes with each answer' },
    seed: { value: 'TEXT', about: 'the seed for resets that bring none' },
    packed: { about: 'shorter and faster answers: numbers in base64, and no view or legal' },
    ...GAME_FLAGS,
  },
  async run(args) {
    const answer = openEnv(args);
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
      process.stdout.write(`${answer(line)}\n`);
    }
  },
};
