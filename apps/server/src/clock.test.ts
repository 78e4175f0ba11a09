import { skipBo } from '@skiptable/engine/skip-bo';
import { describe, expect, it, vi } from 'vitest';
import { dealt, pass, simulate, thinkAtOnce } from '../test/simulation.js';
import { MOST_MOVES } from './room/state.ts';

/** Ada's turn, a long while after the deal, with Ben just back: her whole minute is to come. */
async function adaToMove() {
  const world = await simulate();
  await world.deal();
  await world.ask('leave', 1);
  await pass(68);
  await world.join(1);
  return world;
}

/** Nobody is replaced until the last moment, and then the mover is. */
async function expectStandInAfter(world, seconds) {
  await pass(seconds - 0.01);
  expect(world.away()).toEqual([]);
  await pass(0.02);
  expect(world.away()).toEqual([0]);
}

describe('a turn', () => {
  it('has no clock while nobody waits, and its whole time from when somebody returns', async () => {
    const world = await adaToMove();
    expect([world.told.at(-2).deadline, world.left()]).toEqual([null, 60]);
    await expectStandInAfter(world, 60);
  });

  it('gains nothing from a reload, or from a third player who comes and goes', async () => {
    const world = await simulate({ people: 3 });
    await world.deal();
    await pass(20);
    const left = world.left();
    await world.ask('leave', 1);
    await world.join(0);
    await world.join(1);
    await expectStandInAfter(world, left);
  });

  it('gains nothing from a mover who leaves and is back before the bot has moved', async () => {
    const world = await adaToMove();
    for (let i = 0; i < 5; i++) {
      await pass(10);
      await Promise.all([world.ask('leave', 0), world.ask('back', 0)]);
    }
    expect([world.room.number, world.left()]).toEqual([0, 10]);
  });

  it('gains nothing from a mover who resigns, and takes the seat again as somebody else', async () => {
    const world = await dealt({ people: 3 });
    await pass(50);
    const left = world.left();
    await Promise.all([world.ask('resign', 0), world.ask('sit', 9)]);
    expect([world.room.number, world.left()]).toEqual([0, left]);
  });

  it('is played by the bot once its time is up, however quickly the mover is back', async () => {
    const world = await dealt({
      think: (question) => new Promise((done) => setTimeout(done, 500, thinkAtOnce(question))),
    });
    await pass(world.left() + 0.1);
    await world.ask('back', 0);
    await pass(5);
    expect([world.mover(), world.away(), world.room.seats[0].missed]).toEqual([1, [], 1]);
  });

  it('starts afresh only once for a mover who hangs up while nobody else is connected', async () => {
    const world = await adaToMove();
    const lefts = [];
    for (const back of [[0], [0], [0], [0, 1]]) {
      await pass(20);
      await world.connect();
      await pass(5);
      await world.connect(...back);
      lefts.push(world.left());
    }
    expect(lefts).toEqual([70, 50, 30, 70]);
  });

  it('is ended by a bot if it would go round for ever', async () => {
    const player = { stock: [5], hand: [12], discards: [[], [], [], []] };
    const table = skipBo.toPosition(skipBo.setup({ rules: 'open' }, '').state);
    const world = await dealt({ game: 'skip-bo', position: { ...table, draw: [], players: [player, player] } });
    const again = () => world.ask('move', 0, { number: world.room.number, move: 'h12>b1' });
    for (let i = 0; i < MOST_MOVES.turn; i++) await again();
    await expect(again()).rejects.toMatchObject({ code: 'not-your-turn' });
    await pass(1);
    expect(world.room.play.move).toMatchObject({ seat: 0, standIn: true });
  });

  it('starts only when the bots before it can have been watched at slow speed', async () => {
    const seats = ['human', 'human', 'easy', 'easy', 'easy', 'easy'];
    const world = await simulate({ game: 'skip-bo', seats, turnSeconds: 30, options: { first: 1, rules: 'open' } });
    await world.deal();
    await pass(20);
    while (world.mover() === 1) await world.move();
    await pass(0.1);
    const events = world.told.filter(({ entry }) => entry.byBot).flatMap(({ room }) => room.play.events);
    const slowly = 1.7 * 0.56 * events.filter(({ type }) => type === 'build' || type === 'discard').length;
    expect([world.mover(), slowly > 15]).toEqual([0, true]);
    expect(world.left()).toBeGreaterThan(30 + slowly);
    await expectStandInAfter(world, world.left());
  });

  it("is marked in the match as a stand-in's, which a bot's own is not", async () => {
    const world = await simulate({ seats: ['human', 'human', 'easy'], options: { first: 1 } });
    await world.deal();
    await world.ask('leave', 1);
    await pass(1);
    const marks = world.told
      .filter(({ entry }) => entry.byBot)
      .map(({ room: { play } }) => `${play.move.seat} ${play.move.standIn}`);
    expect(new Set(marks)).toEqual(new Set(['1 true', '2 undefined']));
  });
});

describe('an outage', () => {
  it.each([3, 59, 600])(
    'of the server for %i s leaves ten seconds to reconnect, and then the whole turn',
    async (down) => {
      const world = await adaToMove();
      await pass(50);
      await world.server.stop();
      await pass(down);
      world.server = await world.startServer();
      await pass(0.5);
      await world.join(0);
      expect(world.left()).toBe(69.5);
      await expectStandInAfter(world, 69.5);
    },
  );

  it('of the store restarts the clock of players who stayed connected, and tells them', async () => {
    const world = await adaToMove();
    await pass(55);
    world.memory.down = true;
    await pass(100);
    world.memory.down = false;
    await pass(2);
    expect(world.left()).toBeGreaterThan(60);
    await expectStandInAfter(world, world.left());
  });

  it.each([5, 600])('includes %i s in which no player can reach the server', async (seconds) => {
    const world = await adaToMove();
    await pass(50);
    await world.connect();
    await pass(seconds);
    await world.connect(1);
    expect(world.left()).toBe(70);
    await expectStandInAfter(world, 70);
  });

  it('goes on after a restart for as long as nobody has come back', async () => {
    const world = await adaToMove();
    await world.server.stop();
    world.connected = [];
    world.server = await world.startServer();
    await pass(600);
    expect([world.away(), world.left()]).toEqual([[], null]);
  });

  it('includes a machine that slept', async () => {
    const world = await adaToMove();
    await pass(59.5);
    vi.setSystemTime(Date.now() + 3_600_000);
    await pass(3);
    expect(world.away()).toEqual([]);
    expect(world.left()).toBeGreaterThan(60);
  });

  it('includes a store that loses a move', async () => {
    const world = await adaToMove();
    await pass(55);
    await world.move();
    await pass(30);
    world.stored().entries.pop();
    await world.server.rooms.read('room');
    await pass(0.1);
    expect([world.room.number, world.away(), world.left() > 60]).toEqual([0, [], true]);
  });
});

describe('the next round', () => {
  async function scored() {
    const player = (stock) => ({ stock, hand: [5], discards: [[], [], [], []] });
    const table = skipBo.toPosition(skipBo.setup({ rules: 'classic' }, '').state);
    const position = { ...table, draw: [], players: [player([1]), player([7])] };
    const world = await simulate({ game: 'skip-bo', options: { rules: 'open' }, target: 500, position });
    await world.deal();
    await world.move();
    await pass(100);
    await world.ask('next', 0, { number: 1 });
    return world;
  }

  it('is dealt one turn time after the first asks for it', async () => {
    const world = await scored();
    expect(world.left()).toBe(60);
    await pass(59.99);
    expect(world.room.play.round).toBe(1);
    await pass(0.02);
    expect(world.room.play.round).toBe(2);
  });

  it('is dealt at once when all have asked, under the rules of the position that began the match', async () => {
    const world = await scored();
    await world.ask('next', 1, { number: 1 });
    await pass(0.01);
    expect(world.room.play).toMatchObject({ round: 2, state: { rules: { opening: 'one' } } });
  });
});

describe('a lobby', () => {
  it('goes to a connected guest half a minute after its host, who stays host when a lower seat is taken', async () => {
    const world = await simulate({ people: 3 });
    await world.connect(2);
    await pass(29.99);
    expect(world.room.host).toBe(0);
    await pass(0.02);
    await world.ask('unseat', 2, { seat: 0 });
    await world.join(9);
    expect([world.room.host, world.room.seats[0].key]).toEqual([2, 'key 9']);
  });

  it('stays with a host who returns in time, and waits afresh when they go again', async () => {
    const world = await simulate();
    await world.connect(1);
    await pass(25);
    await world.connect(0, 1);
    await world.connect(1);
    await pass(25);
    expect(world.room.host).toBe(0);
  });

  it('does not go to a guest who has gone unnoticed', async () => {
    const world = await simulate();
    await world.connect(1);
    world.connected = [];
    await pass(100);
    expect([world.room.host, world.left()]).toEqual([0, null]);
  });
});

describe('the work of a room', () => {
  it('is left to its own server for two seconds, and then taken up by another', async () => {
    const world = await simulate();
    await world.startServer();
    await world.deal();
    await pass(20);
    await world.ask('leave', 1);
    await world.join(1);
    await world.server.stop();
    await pass(61.9);
    expect(world.away()).toEqual([]);
    await pass(1.1);
    expect(world.away()).toEqual([0]);
  });

  it('is given up when it fails again and again, until somebody asks', async () => {
    const think = vi.fn().mockRejectedValue(new Error('No thought'));
    const world = await simulate({ seats: ['human', 'human', 'easy'], options: { first: 2 }, think });
    await world.deal();
    await pass(600);
    const tries = think.mock.calls.length;
    expect(tries).toBeLessThan(10);
    world.server.clock.runIfOverdue('room', world.room);
    await pass(600);
    expect(think).toHaveBeenCalledTimes(tries + 1);
  });

  it.each([
    ['cannot be read, though the store is well', () => Promise.reject(new Error('EIO'))],
    ['is due and has nothing to do', null],
  ])('is given up if the room %s', async (_, fault) => {
    const { memory, stored } = await simulate();
    stored().wakeAt = Date.now();
    memory.read = vi.fn(fault ?? memory.read);
    await pass(600);
    expect(memory.read.mock.calls.length).toBeLessThan(20);
  });

  it('fails, and does not spin, on a store that refuses every change', async () => {
    const world = await adaToMove();
    world.memory.append = vi.fn().mockResolvedValue(false);
    await expect(world.move()).rejects.toThrow(/refused a change/);
    await pass(600);
    expect(world.memory.append.mock.calls.length).toBeLessThan(200);
  });
});
