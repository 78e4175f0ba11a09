import { skipBoBot } from '@skiptable/bots/skip-bo';
import { BotError, replay, replayMatch } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { describe, expect, it } from 'vitest';
import { playMatch, seatBots } from './index.ts';

const host = { games: [skipBo], bots: [skipBoBot] };
const botOf = (think) => ({ game: 'skip-bo', think });

const answering = (plan) =>
  botOf(function* () {
    yield;
    return plan;
  });
const planning = (...texts) => answering({ moves: texts.map(skipBo.parseMove) });

it("seats two bots beside a level, and gives each only its own seat's view", async () => {
  const asked = { 0: [], 2: [] };
  const spy = (seat) =>
    botOf(function* (view, options, ...more) {
      asked[seat].push(structuredClone([view, options, ...more]));
      const plan = yield* skipBoBot.think(view, { level: 'easy' });
      view.players.length = 0;
      return plan;
    });
  const seats = [{ bot: spy(0), name: 'Mine', skill: 2 }, { kind: 'easy' }, spy(2)];
  const { outcome, record } = await playMatch(host, {
    game: 'skip-bo',
    seats,
    options: { stocks: [5, 5, 5], rules: 'classic' },
    seed: 'two',
  });
  expect(replay(skipBo, record).standing.outcome).toEqual(outcome);
  expect(record.seats).toEqual([{ kind: 'easy', name: 'Mine', skill: 2 }, { kind: 'easy' }, { kind: 'expert' }]);

  const moments = [...replayMatch(skipBo, record)];
  for (const [seat, strength] of [
    [0, { level: 'easy', skill: 2 }],
    [2, { level: 'expert' }],
  ]) {
    expect(asked[seat]).not.toEqual([]);
    for (const given of asked[seat]) {
      const moves = Number(given[1].seed.slice(2));
      expect(given).toEqual([skipBo.view(moments[moves].state, seat), { ...strength, seed: `1/${moves}` }]);
    }
  }
});

describe('a bot that fails', () => {
  const empty = { cards: [], value: 0 };
  const position = {
    rules: 'open',
    draw: [],
    aside: [],
    builds: [empty, empty, empty, empty],
    players: [
      { stock: [9], hand: [], discards: [[], [], [], []] },
      { stock: [4, 3], hand: [12], discards: [[5], [], [], []] },
    ],
    turn: 1,
    played: 0,
    passes: 0,
  };
  const failure = (bot, more = {}, game = skipBo) =>
    playMatch(
      { ...host, games: [game] },
      { game: 'skip-bo', seats: [{ kind: 'easy' }, { bot, name: 'Mine', ...more }], position },
    ).catch((error) => error);

  function* throwing() {
    yield;
    throw new RangeError('lost');
  }
  function* yielding() {
    for (;;) yield;
  }
  function* spinning() {
    yield;
    for (;;);
  }

  const waitingFor = (promise) =>
    botOf(function* () {
      yield promise();
    });

  it.each([
    ['threw', 'threw: lost', botOf(throwing)],
    ['threw', 'threw: gone', waitingFor(() => Promise.reject(new Error('gone')))],
    ['too-slow', 'no answer in 0.05 s', waitingFor(() => new Promise(() => {})), { limitMs: 50 }],
    ['too-slow', 'no answer in 0.05 s', botOf(yielding), { limitMs: 50 }],
    ['too-slow', 'no answer in 0.05 s', botOf(spinning), { limitMs: 50 }],
    ['not-a-bot', 'not a generator', botOf(async () => ({ moves: [] }))],
    ['not-a-bot', 'not a generator', botOf(async function* () {})],
    ['bad-plan', 'no plan', answering(undefined)],
    ['bad-plan', 'no moves', planning()],
    ['bad-plan', 'moves[0] is not a move', answering({ moves: ['s>b1'] })],
    ['bad-plan', 'moves[0] is not a move', answering({ moves: [{ type: 'build' }] })],
    ['illegal-move', 's>b1 after d1>b1: That pile needs 6', planning('d1>b1', 's>b1')],
    ['plan-too-long', 'ends its turn', planning('h12>d1', 'end')],
    ['plan-too-long', 'turns up something hidden', planning('s>b1', 'h12>d1')],
  ])('is named with the position: %s, %s', async (code, words, bot, more) => {
    const error = await failure(bot, more);
    const view = skipBo.view(skipBo.fromPosition(position), 1);
    expect(error).toBeInstanceOf(BotError);
    expect(error).toMatchObject({ code, bot: 'Mine', asked: { seat: 1, round: 1, moves: 0, view } });
    for (const part of ['Mine, in seat 1', words, JSON.stringify(view)]) expect(error.message).toContain(part);
  });

  it('is stopped when it never ends its turn, or the round', async () => {
    const { host: seated } = seatBots(host, { game: 'skip-bo', seats: [{ kind: 'easy' }, planning('h12>b1')] });
    const view = skipBo.view(skipBo.fromPosition(position), 1);
    function askAfter(inTurn, moves) {
      seated.animate({ turn: 1, round: 1, moves, last: { seat: 1, moves: Array(inTurn).fill('h12>b1') } });
      return seated.think({ game: 'skip-bo', view });
    }
    expect(await askAfter(999, 19_999)).toEqual(['h12>b1']);
    await expect(askAfter(1000, 1000)).rejects.toThrow('has not ended its turn in 1000 moves');
    await expect(askAfter(1, 20_000)).rejects.toMatchObject({ code: 'endless' });
  });

  it.each([
    ['not-a-bot', undefined],
    ['not-a-bot', { game: 'skip-bo' }],
    ['wrong-game', { ...skipBoBot, game: 'skippity' }],
  ])('is refused before the deal: %s', async (code, bot) => {
    expect(await failure(bot)).toMatchObject({ code, bot: 'Mine', asked: null });
  });

  it('is left to the referee in a game that hides cards and cannot sample', async () => {
    const game = { ...skipBo, sample: undefined };
    expect(await failure(planning('d2>b1'), {}, game)).toMatchObject({ name: 'RuleError', code: 'empty-pile' });
  });
});
