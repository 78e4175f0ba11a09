import { createInterface } from 'node:readline';
import { setImmediate as breathe } from 'node:timers/promises';
import { createTable, type Host, seatBots, type Table, type TableSnapshot, type Update } from '@skiptable/machines';
import { type Command, UsageError } from './command.ts';
import { resolveTypedPath } from './invocation.ts';
import { recordText, replaceFile } from './record-file.ts';
import { host } from './registry.ts';
import { isPerson, moveLine, namesOf, resultLines } from './report.ts';
import { openSeats, type Seating } from './seats.ts';
import { readTable, TABLE_FLAGS, type TableRequest } from './table-arguments.ts';
import type { TerminalGame } from './terminal-game.ts';
import { printable, styled } from './text-style.ts';

const WAITS = ['input', 'handover', 'scoring', 'over', 'paused'];
const CLEAR_SCREEN = '\x1b[2J\x1b[3J\x1b[H';

/** The table once it needs something from the terminal. */
function nextWait(table: Table): Promise<TableSnapshot> {
  return new Promise((resolve) => {
    const check = (now: TableSnapshot) => {
      if (!WAITS.includes(now.phase) && !now.fault) return;
      stop();
      resolve(now);
    };
    const stop = table.subscribe(check);
    check(table.snapshot());
  });
}

/** The legal moves, wrapped to the screen. A wild with twelve possible numbers is one entry. */
function listMoves(legal: readonly string[]): string {
  const short = [...new Set(legal.map((move) => move.replace(/=\d+$/, '=1…12')))];
  const lines = [''];
  for (const move of short) {
    if (`${lines.at(-1)} ${move}`.length > 76) lines.push('');
    lines[lines.length - 1] += ` ${move}`;
  }
  return `Legal moves:\n ${lines.join('\n ')}`;
}

async function play(text: TerminalGame, request: TableRequest, seating: Seating, file: string | undefined) {
  const { limits: _, ...lineup } = request;
  const choice = { ...lineup, seats: seating.players };
  const names = namesOf(choice.seats);
  const people = choice.seats.filter(isPerson).length;
  /** The moves since the last hand-over, to print again when the next clears the screen. */
  let recent: string[] = [];
  const inText: Host = {
    ...host,
    async animate({ cause, last, events, round }) {
      if (cause === 'deal' && choice.target) console.log(styled('bold', `\nRound ${round}`));
      if (cause === 'move' && last) {
        recent.push(moveLine(text, names[last.seat], last.moves.at(-1) ?? '', events));
        console.log(recent.at(-1));
      }
      // Lets Ctrl-C through between the moves of bots.
      await breathe();
    },
    save: (record) => (file ? replaceFile(file, recordText(record, choice.seats)) : undefined),
  };
  const seated = seatBots(inText, choice);
  const table = createTable(seated.host);
  table.send({ type: 'start', choice: seated.choice });
  const { refusal } = table.snapshot();
  if (refusal) throw new UsageError(refusal.message);

  const reader = createInterface({ input: process.stdin, output: process.stdout });
  reader.on('SIGINT', () => process.emit('SIGINT'));
  const lines = reader[Symbol.asyncIterator]();
  /** `null` at the end of input, or when the player quits. */
  async function ask(question: string): Promise<string | null> {
    if (process.stdin.isTTY) reader.setPrompt(question);
    process.stdout.write(question);
    const { done, value } = await Promise.race([lines.next(), seating.failedToStart]).catch((error) => {
      console.log();
      throw error;
    });
    if (done || !process.stdin.isTTY) console.log(done ? '' : printable(value));
    return done || /^\s*(q|quit|exit)\s*$/i.test(value) ? null : value.trim();
  }

  /** Asks until the table takes something. Says whether to go on. */
  async function takeMove({ view, turn, legal, canUndo }: Update): Promise<boolean> {
    console.log(`\n${text.draw(view, names)}\n\n${listMoves(legal)}`);
    for (let line = await ask(`${names[turn]}> `); line !== null; line = await ask(`${names[turn]}> `)) {
      if (/^(\?|help|)$/i.test(line)) {
        console.log(`${text.notation}\nAlso: undo, quit.\n${listMoves(legal)}`);
      } else if (line.toLowerCase() === 'undo' && !canUndo) {
        console.log(styled('red', 'There is nothing that can be taken back.'));
      } else {
        table.send(line.toLowerCase() === 'undo' ? { type: 'undo' } : { type: 'move', move: line });
        const { refusal } = table.snapshot();
        if (!refusal) return true;
        console.log(styled('red', `Refused: ${printable(refusal.message)}.`));
      }
    }
    return false;
  }

  async function handOver({ turn }: Update): Promise<boolean> {
    if (process.stdout.isTTY) console.log(CLEAR_SCREEN + recent.join('\n'));
    recent = [];
    if ((await ask(`Pass the keyboard to ${names[turn]}, and press Enter. `)) === null) return false;
    table.send({ type: 'ready' });
    return true;
  }

  /** Prints a finished round. Says whether another follows. */
  async function score({ view, standing }: Update): Promise<boolean> {
    console.log(`\n${text.draw(view, names)}\n\n${resultLines(text, names, standing)}`);
    if (standing.outcome || (people > 0 && (await ask('Press Enter for the next round. ')) === null)) return false;
    table.send({ type: 'next' });
    return true;
  }

  try {
    if (people > 0) console.log(`${text.notation}\nType help, undo or quit at any move.`);
    for (let going = true; going; ) {
      const { phase, update, fault } = await nextWait(table);
      if (fault || !update) throw fault;
      going = await (phase === 'input' ? takeMove : phase === 'handover' ? handOver : score)(update);
    }
    if (!table.snapshot().update?.standing.outcome) console.log('The game was left unfinished.');
  } finally {
    reader.close();
    table.stop();
  }
}

export const playCommand: Command = {
  subject: 'game',
  about: 'play, with any mix of people and bots',
  flags: { ...TABLE_FLAGS, save: { value: 'FILE', about: 'write the record after every move' } },
  async run(args) {
    const { text, request } = readTable(args, 'human,medium');
    const seating = await openSeats(request.seats, text.game, request.limits, process.stderr);
    await play(text, request, seating, args.values.save && resolveTypedPath(args.values.save)).finally(seating.close);
  },
};
