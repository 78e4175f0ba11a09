import type { Game, GameRecord, Outcome } from '@skiptable/engine';
import type { Host } from './host.ts';
import type { UpdateOf } from './referee.ts';
import { type Lineup, seatBots } from './seat-bots.ts';
import { createTable, type TableSnapshot } from './table.ts';

/**
 * Plays a whole match with no screen. Any bot may take a seat, and `person` chooses a move's text for each human one.
 * Rejects if the choice or a person's move is refused, or if a bot or a save fails.
 */
export async function playMatch<G extends Game>(
  given: Host<G>,
  lineup: Lineup,
  person?: (update: UpdateOf<G>) => string | Promise<string>,
): Promise<{ outcome: Outcome; record: GameRecord }> {
  const { host, choice } = seatBots(given, lineup);
  const saves: unknown[] = [];
  const table = createTable<G>({
    ...host,
    save:
      host.save &&
      ((record, update) => {
        const saving = host.save?.(record, update);
        saves.push(saving);
        return saving;
      }),
  });
  return new Promise<{ outcome: Outcome; record: GameRecord }>((resolve, reject) => {
    async function answer({ phase, update, refusal, fault }: TableSnapshot<G>) {
      if (refusal || fault) throw refusal ?? fault;
      if (phase === 'handover') table.send({ type: 'ready' });
      if (phase === 'scoring') table.send({ type: 'next' });
      if (phase === 'input' && update) {
        if (!person) throw new Error(`Seat ${update.turn} is human, so playMatch needs its third argument`);
        table.send({ type: 'move', move: await person(update) });
      }
      if (phase !== 'over') return;
      const [outcome, record] = [update?.standing.outcome, table.record()];
      await Promise.all(saves);
      if (outcome && record) resolve({ outcome, record });
    }
    table.subscribe((snapshot) => void answer(snapshot).catch(reject));
    table.send({ type: 'start', choice });
  }).finally(table.stop);
}
