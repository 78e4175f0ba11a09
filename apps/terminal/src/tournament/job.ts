// A process that plays the games that it is sent, one at a time, until it is disconnected.
import { Writable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { BotError, RuleError } from '@skiptable/engine';
import { playMatch } from '@skiptable/machines';
import { UsageError } from '../command.ts';
import { exit, exitOnSignals, isExiting } from '../exit.ts';
import { describeFailure } from '../failure.ts';
import { recordText } from '../record-file.ts';
import { findGame, host } from '../registry.ts';
import { openSeats, type Seating } from '../seats.ts';
import type { Assignment, JobMessage, Result } from './messages.ts';
import { scheduleOf } from './schedule.ts';

const tell = (message: JobMessage, done = () => {}) => process.send?.(message, () => done());
const log = new Writable({ write: (chunk, _, done) => tell({ type: 'printed', text: String(chunk) }, done) });
let seating: Seating | undefined;

async function play({ tournament, index }: Assignment): Promise<Result> {
  const { seats: requests, limits, reuse, keepsRecords, ...table } = tournament;
  const game = findGame(table.game)?.game;
  if (!game) throw new Error(`game "${table.game}" is not played here`);
  seating ??= await openSeats(requests, game, limits, log.setMaxListeners(0));
  try {
    const { seats, seed, entrantIn } = scheduleOf(seating.players, table.seed, index);
    const { outcome, record } = await playMatch({ ...host, animate: () => breathe() }, { ...table, seats, seed });
    const text = keepsRecords ? recordText(record, seats) : undefined;
    return { type: 'played', winners: outcome.winners.map(entrantIn), record: text };
  } catch (error) {
    throw error instanceof RuleError && index === 0 ? new UsageError(error.message) : error;
  } finally {
    if (!reuse) {
      await seating.close();
      seating = undefined;
    }
  }
}

function failed(error: unknown): Result {
  return { type: 'failed', failure: describeFailure(error), inPlay: error instanceof BotError && error.asked !== null };
}

exitOnSignals();
process.on('disconnect', () => exit(0));
process.on('message', async (assignment: Assignment) => {
  const result = await play(assignment).catch(failed);
  // After all that its bots have printed.
  if (!isExiting()) log.write('', () => tell(result));
});
