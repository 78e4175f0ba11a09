import { describe, expect, it } from 'vitest';
import { dealt, pass } from '../../test/simulation.js';
import { apply } from './apply.ts';
import { MOST_MOVES } from './state.ts';

const SMALL = { options: { size: 8 } };
const wins = ({ room }) => room.seats.map((roomSeat) => roomSeat.wins ?? 0);

/** Plays deals until the table itself is won by a seat that `isWanted`, so that the room has something to overrule. */
async function wonOnTable(isWanted, table, play) {
  for (let seed = 0; ; seed++) {
    const world = await dealt(table, String(seed));
    await play(world);
    await world.playOut();
    if (world.room.play.outcome.winners.every(isWanted)) return world;
    await world.server.stop();
  }
}

describe('a resignation', () => {
  it('wins the match for the last who is left, and what is played after it changes nothing', async () => {
    let result;
    const world = await wonOnTable(
      (seat) => seat > 0,
      { ...SMALL, people: 3 },
      async ({ ask, newsFor }) => {
        await ask('resign', 1);
        expect(newsFor(0).room.results).toEqual([]);
        await ask('resign', 2);
        await ask('resign', 2);
        [result] = newsFor(0).room.results;
      },
    );
    expect(result).toMatchObject({ winners: [0], conceded: true, names: ['Ada', 'Ben', 'Cy'] });
    expect([world.room.results, wins(world)]).toEqual([[result], [1, 0, 0]]);
    await world.vote(0);
    expect(world.room.seats.map(({ kind }) => kind)).toEqual(['human', 'medium', 'medium']);
  });

  it('loses though the seat goes on to win, whoever plays it, and the best of the others wins', async () => {
    const world = await wonOnTable(
      (seat) => seat === 1,
      { ...SMALL, people: 3 },
      async ({ ask }) => {
        await ask('resign', 1);
        await expect(ask('sit', 1)).rejects.toMatchObject({ code: 'resigned' });
        await ask('sit', 9, { name: 'Zoe' });
      },
    );
    const { update, room } = world.newsFor(9);
    const [first, , third] = update.view.captured.map(({ length }, seat) => 100 * update.outcome.scores[seat] + length);
    expect(room.results).toMatchObject([
      {
        winners: [0, 2].filter((seat) => (seat === 0 ? first : third) === Math.max(first, third)),
        names: ['Ada', 'Ben', 'Cy'],
        forfeits: [{ seat: 1, why: 'resigned' }],
      },
    ]);
    expect([room.seats[1].since, wins(world)[1], update.record.seats[1].name]).toEqual([2, 0, 'Ben']);
  });

  it('leaves a bot at the table still to be beaten, until no person is left', async () => {
    const world = await dealt({ seats: ['human', 'human', 'easy', 'easy'] });
    await world.ask('resign', 1);
    expect(world.room.results).toEqual([]);
    await world.ask('resign', 0);
    expect(world.room.results).toMatchObject([{ winners: [2, 3], names: ['Ada', 'Ben', null, null] }]);
  });

  it('in the middle of Skippity gives the match to the bot with most sets, though another has more skippers', async () => {
    const { room } = await dealt({ ...SMALL, seats: ['human', 'easy', 'easy'] });
    const board = [...Array(7).fill('........'), 'RB......'];
    const state = room.game.fromPosition({ board, captured: ['', 'RRRRRRR', 'ROYGB'], turn: 0, chain: null });
    const { results } = apply({ ...room, play: { ...room.play, state } }, { type: 'resign', seat: 0, at: 1 });
    expect(results).toMatchObject([{ winners: [2], conceded: true }]);
  });

  it('of both partners wins the match for the other pair', async () => {
    const world = await dealt({ game: 'skip-bo', people: 4, options: { partners: true } });
    await world.ask('resign', 0);
    expect(world.room.results).toEqual([]);
    await world.ask('resign', 2);
    expect(world.room.results).toMatchObject([{ winners: [1, 3], conceded: true }]);
  });

  it('leaves earlier wins with whoever won them, and not with the seat', async () => {
    const world = await wonOnTable(
      (seat) => seat === 1,
      SMALL,
      () => {},
    );
    await world.ask('resign', 1);
    await world.ask('sit', 2, { name: 'Cy' });
    await world.ask('rename', 0, { name: 'Adelaide' });
    expect(world.room.results).toMatchObject([{ winners: [1], names: ['Ada', 'Ben'] }]);
    expect([wins(world), world.newsFor(1).departure.forfeited]).toEqual([[0, 0], undefined]);
  });
});

describe('a player for whom a bot played', () => {
  const leavingAfter = (turns) => async (world) => {
    for (let turn = 0; turn < 2 * turns; turn++) await world.finishTurn();
    await world.ask('leave', 1);
  };

  it('most of the turns loses, though the bot wins', async () => {
    const world = await wonOnTable((seat) => seat === 1, SMALL, leavingAfter(1));
    expect(world.room.results).toMatchObject([{ winners: [0], forfeits: [{ seat: 1, why: 'bot-played' }] }]);
    expect(wins(world)).toEqual([1, 0]);
  });

  it('only the last few still wins', async () => {
    const world = await wonOnTable((seat) => seat === 1, SMALL, leavingAfter(11));
    expect([world.room.players[1].botTurns > 0, wins(world)]).toEqual([true, [0, 1]]);
  });
});

it('gives a match that can have no more moves to its leader', async () => {
  const { room, mover } = await dealt(SMALL);
  const [move] = room.game.legalMoves(room.play.state).map(room.game.formatMove);
  const full = apply({ ...room, number: MOST_MOVES.match - 1 }, { type: 'move', seat: mover(), move, at: 1 });
  expect(full.results).toEqual([{ match: 1, at: 1, winners: [0], scores: [0, 0], names: ['Ada', 'Ben'] }]);
});

describe('among strangers', () => {
  it('leaving is resigning', async () => {
    const world = await dealt({ strangers: true });
    await world.finishTurn();
    await world.ask('leave', 0);
    expect([world.room.results, world.newsFor(0).seat]).toMatchObject([[{ winners: [1], conceded: true }], null]);
  });

  it('so is missing two turns in a row, each of which has its whole time', async () => {
    const world = await dealt({ strangers: true });
    async function miss() {
      expect([world.mover(), world.room.results, world.left() >= 60]).toEqual([0, [], true]);
      await pass(world.left() + 0.1);
      await world.finishTurn();
    }
    await miss();
    await world.finishTurn();
    await world.finishTurn();
    await miss();
    await world.join(0);
    await miss();
    expect(world.room.results).toMatchObject([{ winners: [1], forfeits: [{ seat: 0, why: 'timed-out' }] }]);
  });
});
