import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it, vi } from 'vitest';
import { memoryStore, nearlyWon, openApp, seats } from '../../test/rig.js';

const BOARD = { mode: 'free', choice: { game: 'skippity', seats: seats('human', 'human'), seed: '1' } };
const WON = nearlyWon(skippity, { seats: seats('human', 'easy') });
const ROUND = nearlyWon(skipBo, { seats: seats('human', 'human'), options: { stock: 10 }, target: 500 });
const saved = ({ record }) => ({ mode: 'free', save: { format: 1, id: 'won', record } });

async function playing(ticket = BOARD, place = {}) {
  const app = openApp(memoryStore(), place);
  app.go(ticket);
  await app.phase('input', 'handover');
  return app;
}

describe('Back', () => {
  function trail(app) {
    const screens = [];
    for (let { depth } = app.state.value.context; depth > 0; depth--) {
      app.send({ type: 'back' });
      screens.push(app.screen.value);
    }
    return screens;
  }
  const look = { type: 'look', viewing: { record: WON.whole, seat: 0 } };

  it('leads from a review to the score screen that it was opened on, and then home', async () => {
    const app = await playing(saved(WON));
    await app.play(WON.last);
    const session = app.session.value;
    app.send(look);
    app.send({ type: 'back' });
    expect([app.screen.value, app.session.value]).toEqual(['play', session]);
    app.send(look);
    expect([trail(app), app.session.value]).toEqual([['play', 'home'], null]);
  });

  it('leads from a replay to the statistics, or home, whichever it was opened from', async () => {
    const app = openApp();
    app.send({ type: 'statistics' });
    app.send(look);
    expect(trail(app)).toEqual(['statistics', 'home']);
    await app.openRecord(WON.whole);
    expect(trail(app)).toEqual(['home']);
  });
});

describe('holds', () => {
  it.each(['dialog', 'advert', 'host'])('add up: play waits for both the menu and a hold by %s', async (by) => {
    for (const order of [(list) => list, (list) => list.toReversed()]) {
      const app = await playing();
      app.send({ type: 'pause' });
      app.send({ type: 'hold', by });
      const [first, second] = order([{ type: 'resume' }, { type: 'release', by }]);
      app.send(first);
      expect(app.now().phase).toBe('paused');
      app.send(second);
      expect(app.now().phase).toBe('input');
    }
  });

  it('the player’s pause ends with its game, and one at home is no pause', async () => {
    const app = openApp();
    for (const _ of ['at home', 'in a game']) {
      app.send({ type: 'pause' });
      app.go(BOARD);
      await app.phase('input');
      expect(app.holds.value).toEqual([]);
    }
  });

  it('the place’s hold covers a game, and a round, that begins under it', async () => {
    const app = openApp();
    app.send({ type: 'hold', by: 'host' });
    app.go(saved(ROUND));
    await app.phase('paused');
    app.send({ type: 'release', by: 'host' });
    await app.play(ROUND.last);
    app.send({ type: 'hold', by: 'host' });
    app.send({ type: 'next' });
    await app.phase('paused');
    expect(app.frozen.value).toBe(true);
  });

  it('a finished match cannot be paused', async () => {
    const app = await playing(saved(WON));
    await app.play(WON.last);
    await app.phase('over');
    app.send({ type: 'pause' });
    expect(app.holds.value).toEqual([]);
  });

  it('a pause that ends on a score does not hold the next round', async () => {
    const app = await playing(saved(ROUND));
    await app.play(ROUND.last);
    for (const type of ['pause', 'resume', 'next']) app.send({ type });
    expect((await app.phase('input', 'handover')).update.round).toBe(2);
  });
});

describe('a break', () => {
  it.each([
    ['game', BOARD, { round: 1, moves: 0 }, 'resolve'],
    ['round', null, { round: 2 }, 'reject'],
  ])('comes before every %s but the first, once, and freezes the screen that is up', async (_, ticket, next, end) => {
    const breaks = [];
    const takeBreak = () => new Promise((resolve, reject) => breaks.push({ resolve, reject }));
    const app = await playing(saved(ROUND), { takeBreak });
    await app.play(ROUND.last);
    for (const _ of ['a tap', 'another']) ticket ? app.go(ticket) : app.send({ type: 'next' });
    expect([breaks.length, app.frozen.value, app.now().phase]).toEqual([1, true, 'scoring']);
    breaks[0][end]();
    expect((await app.phase('input', 'handover')).update).toMatchObject(next);
    expect(app.frozen.value).toBe(false);
  });
});

it.each([
  [true, 1],
  [false, 0],
])('where the place demands a break before the first game, a press (%s) brings %i', async (pressed, count) => {
  const takeBreak = vi.fn(async () => {});
  const app = openApp(memoryStore(), { takeBreak, demands: ['first-break'] });
  app.touched.value = pressed;
  app.go(BOARD);
  await app.phase('input');
  expect(takeBreak).toHaveBeenCalledTimes(count);
});

describe('a finished match', () => {
  const types = ({ told }) => told.map(({ type, on }) => (type === 'playing' ? `playing ${on}` : type));

  it('is told once, at its last move, and after play has stopped', async () => {
    const app = await playing(saved(WON));
    app.touched.value = true;
    // Its last move is never shown to the end.
    app.session.value.animation.subscribe(() => queueMicrotask(() => queueMicrotask(app.goHome)));
    app.session.value.table.send({ type: 'move', move: WON.last });
    await vi.waitUntil(() => app.screen.value === 'home');
    expect(types(app)).toEqual(['ready', 'gamestart', 'turn', 'playing true', 'playing false', 'move', 'gameover']);
    expect(app.told.at(-1)).toMatchObject({ winners: [0], scores: WON.scores, record: WON.whole, won: true });
    expect(app.profile.of('skippity').statistics.against('easy').won).toBe(1);
  });

  it('is not a finished round', async () => {
    const app = await playing(saved(ROUND));
    await app.play(ROUND.last);
    expect(types(app)).not.toContain('gameover');
  });

  it.each(['skippity', 'skip-bo'])('is neither told, saved nor counted if it is the lesson of %s', async (game) => {
    const store = memoryStore();
    const app = openApp(store);
    app.go({ mode: 'lesson', game });
    for (let now = await app.phase('input'); now.phase === 'input'; now = app.now()) {
      await app.play(app.session.value.mode.guide(now.update).move);
    }
    expect((await app.phase('over')).update.outcome.winners).toEqual([0]);
    expect([types(app), store.texts.size]).toEqual([['ready'], 0]);
  });
});

it('a match that the engine refuses leads home, with the reason', () => {
  const app = openApp();
  app.go(saved({ record: { ...WON.record, rounds: [{ seed: '1', first: 0, moves: ['a1-j10'] }] } }));
  expect([app.screen.value, app.texts()]).toEqual(['home', [expect.stringContaining('A hop goes two squares')]]);
});
