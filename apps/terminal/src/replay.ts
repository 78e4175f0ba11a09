import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseRecord, RECORD_LIMITS, replay, replayMatch } from '@skiptable/engine';
import { isOn } from './arguments.ts';
import type { Command } from './command.ts';
import { resolveTypedPath } from './invocation.ts';
import { findGame } from './registry.ts';
import { moveLine, namesOf, resultLines } from './report.ts';

async function replayFile(file: string, listMoves: boolean) {
  // One byte past the limit is enough for a refusal.
  const record = parseRecord(await buffer(createReadStream(file, { end: RECORD_LIMITS.bytes })));
  const text = findGame(record.game);
  if (!text) throw new Error(`game "${record.game}" is not played here`);
  const { game } = text;
  const { state, standing } = replay(game, record);
  const names = namesOf(record.seats);
  for (const { move, events, round } of listMoves ? replayMatch(game, record) : []) {
    const mover = move && `${names[move.seat]}${move.standIn ? ' (stand-in)' : ''}`;
    console.log(move && mover ? moveLine(text, mover, move.text, events) : `Round ${round}`);
  }
  console.log(`${text.draw(game.toPosition(state), names)}\n\n${resultLines(text, names, standing)}`);
  if (!standing.outcome) console.log('The game is not finished.');
}

export const replayCommand: Command = {
  subject: 'file',
  about: 'check a saved record and print its result',
  flags: { moves: { about: 'list every move too' } },
  run: ({ subject, values }) => replayFile(resolveTypedPath(subject), isOn('moves', values.moves)),
};
