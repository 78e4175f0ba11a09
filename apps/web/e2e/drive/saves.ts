import type { Page } from '@playwright/test';
import type { GameRecord, Seat } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { rehearse } from './rehearse.ts';
import { address, type Query, type Table } from './table.ts';

const SEATS: readonly Seat[] = [{ kind: 'human' }, { kind: 'easy' }];

/** A whole game of a person against a bot, in which the person makes the last move and wins. */
function wonGame(game: string, options: Record<string, number>, play: (seed: string) => ReturnType<typeof rehearse>) {
  for (let seed = 1; ; seed++) {
    const { moves, outcome, lastMover } = play(String(seed));
    const rounds = [{ seed: String(seed), first: 0, moves }];
    const record: GameRecord = { format: 1, game, options, seats: SEATS, rounds };
    if (lastMover === 0 && outcome.winners.join() === '0') return { record, moves, scores: outcome.scores };
  }
}

export const WON = {
  skippity: wonGame('skippity', {}, (seed) => rehearse(skippity, {}, seed, [/-/])),
  'skip-bo': wonGame('skip-bo', { stock: 10 }, (seed) => rehearse(skipBo, { stock: 10 }, seed, [/^s>/, />b/])),
};

export type GameId = keyof typeof WON;
export const GAMES: readonly GameId[] = ['skippity', 'skip-bo'];

/** The same record with the last move of its last round still to be made. */
export const allButLast = (record: GameRecord): GameRecord => ({
  ...record,
  rounds: record.rounds.map((round, i, all) =>
    i === all.length - 1 ? { ...round, moves: round.moves.slice(0, -1) } : round,
  ),
});

/** The first player's entries whose kind and id start so, such as `result/skippity`. */
export const storedEntries = (page: Page, start: string) =>
  page.evaluate(
    (prefix) => Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(prefix) ? JSON.parse(text) : [])),
    `skip-table/2/me/${start}`,
  );

/** Opens the home screen with these things in the store, as format 1 has them. A text is stored as it is, and anything else as JSON. */
export async function homeWith(page: Page, things: Readonly<Record<string, unknown>>, query: Query = {}) {
  // Any file of the site reaches its storage, and this one does not start the game.
  await page.goto('./icon.svg');
  await page.evaluate((all) => {
    for (const [key, thing] of Object.entries(all)) {
      localStorage.setItem(`skip-table/${key}`, typeof thing === 'string' ? thing : JSON.stringify(thing));
    }
  }, things);
  await page.goto(address(query));
}

export async function continueGame(table: Table, game: GameId) {
  await table.press(table.root.locator(`[data-game=${game}] [data-spot=continue]`));
  await table.takeTurn();
}

/** Continues a saved game that is one move from its end, and wins it. */
export async function winGame(table: Table, game: GameId) {
  const { record, moves } = WON[game];
  await homeWith(table.page, { [`save/${game}`]: { format: 1, id: 'won', record: allButLast(record) } });
  await continueGame(table, game);
  await table.play(...moves.slice(-1));
  await table.phase('over');
}
