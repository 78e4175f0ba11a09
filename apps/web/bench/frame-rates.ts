import { type GameRecord, replayRound } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { continueGame, type GameId, homeWith, WON } from '../e2e/drive/saves.ts';
import type { Table } from '../e2e/drive/table.ts';
import { meterFrames, print } from './meters.ts';

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The longest turn of a whole game between two people, and the record up to it. */
function longestTurn(game: GameId) {
  const { record, moves } = WON[game];
  const moments = game === 'skippity' ? replayRound(skippity, record, 0) : replayRound(skipBo, record, 0);
  const seats = [...moments].flatMap(({ move }) => move?.seat ?? []);
  const lengths = seats.map((seat, from) => seats.slice(from).findIndex((other) => other !== seat));
  const from = lengths.indexOf(Math.max(...lengths));
  const before: GameRecord = {
    ...record,
    seats: [{ kind: 'human' }, { kind: 'human' }],
    rounds: record.rounds.map((round) => ({ ...round, moves: moves.slice(0, from) })),
  };
  return { before, turn: moves.slice(from, from + Math.max(...lengths)) };
}

/** Prints and gives the frames a second in a deal and in a chain: each the median of three runs. */
export async function frameRates(table: Table, game: GameId, title: string) {
  const { page } = table;
  const framesIn = await meterFrames(page);
  const { before, turn } = longestTurn(game);
  const [deals, chains]: [number[], number[]] = [[], []];
  for (let run = 0; run < 3; run++) {
    await table.open({ game, seed: '1', speed: 'normal' });
    deals.push(await framesIn('dealing'));
    await homeWith(page, { [`save/${game}`]: { format: 1, id: `chain ${run}`, record: before } }, { speed: 'normal' });
    await continueGame(table, game);
    await table.play(...turn);
    chains.push(await framesIn('animating'));
  }
  const [deal, chain] = [median(deals), median(chains)];
  print(`${title}: deal`, `${deal.toFixed(1)} frames a second`);
  print(`${title}: chain of ${turn.length} moves`, `${chain.toFixed(1)} frames a second`);
  return [deal, chain];
}
