import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseRecord, replay, replayRound } from '@skiptable/engine';
import { findGame } from './registry.ts';
import { moveLine, namesOf, resultLines } from './report.ts';

export async function replayFile(file: string, listMoves: boolean) {
  // One byte past the limit is enough for a refusal.
  const record = parseRecord(await buffer(createReadStream(file, { end: 1_000_000 })));
  const text = findGame(record.game);
  if (!text) throw new Error(`game "${record.game}" is not played here`);
  const { game } = text;
  const { state, standing } = replay(game, record);
  const names = namesOf(record.seats);
  for (const round of listMoves ? record.rounds.keys() : []) {
    for (const { move, events } of replayRound(game, record, round)) {
      console.log(move ? moveLine(text, names[move.seat], move.text, events) : `Round ${round + 1}`);
    }
  }
  console.log(`${text.draw(game.toPosition(state), names)}\n\n${resultLines(text, names, standing)}`);
  if (!standing.outcome) console.log('The game is not finished.');
}
