import { skipBoBot } from '@skiptable/bots/skip-bo';
import { skippityBot } from '@skiptable/bots/skippity';
import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it, vi } from 'vitest';
import { createTable, playMatch } from './index.ts';

const host = { games: [skippity, skipBo], bots: [skippityBot, skipBoBot] };
const seats = (...kinds) => kinds.map((kind) => ({ kind }));
const never = () => new Promise(() => {});

function start(game, kinds, { host: extra, undo, ...choice } = {}) {
  const table = createTable({ ...host, ...extra });
  table.send({ type: 'start', choice: { game, seats: seats(...kinds), seed: 'machines', ...choice }, undo });
  return table;
}

const until = (table, phase) =>
  new Promise((resolve) => {
    if (table.snapshot().phase === phase) resolve(table.snapshot());
    table.subscribe((snapshot) => snapshot.phase === phase && resolve(snapshot));
  });

async function move(table, choose = (legal) => legal[0]) {
  const { update } = await until(table, 'input');
  table.send({ type: 'move', move: choose(update.legal) });
}

const discard = (legal) => legal.find((text) => text.includes('>d'));

function person({ view, turn, moves }) {
  const [game, bot] = view.board ? [skippity, skippityBot] : [skipBo, skipBoBot];
  const search = bot.think(view, { level: 'easy', seed: `${turn}/${moves}` });
  for (;;) {
    const step = search.next();
    if (step.done) return game.formatMove(step.value.moves[0]);
  }
}

describe('a headless match', () => {
  it('asks each bot at the skill of its seat, and keeps skills and faces in the record', async () => {
    const asked = new Set();
    function think(view, options) {
      asked.add(`${view.turn} ${options.level} ${options.skill}`);
      return skippityBot.think(view, options);
    }
    const table = [{ kind: 'easy', skill: 1.5, face: 'mouse' }, { kind: 'medium' }];
    const choice = { game: 'skippity', seats: table, options: { size: 8 }, seed: 'skill' };
    const { record } = await playMatch({ ...host, bots: [{ game: 'skippity', think }] }, choice);
    expect([...asked]).toEqual(['0 easy 1.5', '1 medium undefined']);
    expect(record.seats).toEqual(table);
  });

  it.each([
    [skippity, ['easy', 'medium']],
    [skippity, ['human', 'easy', 'human', 'easy']],
    [skipBo, ['human', 'human']],
    [skipBo, ['easy', 'human', 'medium', 'human', 'easy', 'easy']],
  ])('plays $id to the end with any mix of seats, and its record replays', async (game, kinds) => {
    const options = game === skipBo ? { stock: 10 } : {};
    const { outcome, record } = await playMatch(
      host,
      { game: game.id, seats: seats(...kinds), options, seed: 'mix' },
      person,
    );
    expect(outcome.scores).toHaveLength(kinds.length);
    expect(replay(game, JSON.parse(JSON.stringify(record))).standing.outcome).toEqual(outcome);
  });

  const match = {
    game: 'skip-bo',
    seats: seats('easy', 'easy', 'easy'),
    options: { stock: 10, first: 2 },
    target: 200,
  };

  it('plays every round of a match under the rules of the position that it began from', async () => {
    const position = skipBo.toPosition(skipBo.setup({ rules: 'classic', stock: 10 }, 'classic').state);
    const table = start('skip-bo', ['easy', 'easy'], { position, target: 500 });
    await until(table, 'scoring');
    table.send({ type: 'next' });
    await until(table, 'scoring');
    expect(table.snapshot().update).toMatchObject({ round: 2, view: { rules: position.rules } });
  });

  it('moves the first player on each round, and deals later rounds from a supplied seed', async () => {
    const { outcome, record } = await playMatch(host, { ...match, seed: 'm' });
    expect(record.rounds.slice(0, 2)).toMatchObject([
      { seed: 'm', first: 2 },
      { seed: 'm/2', first: 0 },
    ]);
    expect(Math.max(...outcome.scores)).toBeGreaterThanOrEqual(200);
    expect(record.options).toEqual(skipBo.resolveOptions({ players: 3, stock: 10, first: 2 }));
  });

  it('gives each round its own secret seed when none is supplied', async () => {
    const seeds = (await playMatch(host, match)).record.rounds.map(({ seed }) => seed);
    expect(new Set(seeds).size).toBe(seeds.length);
    for (const seed of seeds) expect(seed).toMatch(/^~[0-9a-f]{32}$/);
  });

  it.each([
    [{ game: 'chess', seats: seats('easy', 'easy') }, /game must be skippity or skip-bo/],
    [{ game: 'skippity', seats: seats('easy') }, /players/],
    [{ game: 'skippity', seats: seats('easy', 'easy'), target: 5 }, /target/],
    [{ game: 'skippity', seats: seats('easy', 'genius') }, /seats\[1\].kind/],
    [{ game: 'skippity', seats: seats('human', 'easy') }, /third argument/],
  ])('rejects a choice that cannot be played, naming the cause', async (choice, cause) => {
    await expect(playMatch(host, choice)).rejects.toThrow(cause);
  });

  it('rejects when a bot plays an illegal move', async () => {
    const choice = { game: 'skippity', seats: seats('easy', 'easy') };
    await expect(playMatch({ ...host, think: async () => ['end'] }, choice)).rejects.toMatchObject({
      code: 'must-hop',
    });
  });
});

describe('play', () => {
  it("gives the engine's reason for a refused move, and waits again", async () => {
    const table = start('skippity', ['human', 'easy']);
    await move(table, () => 'a1-a3');
    expect(table.snapshot()).toMatchObject({ phase: 'input', refusal: { code: 'landing-taken' } });
  });

  it('refuses a move out of turn without asking the engine, and lists no legal moves', async () => {
    const table = start('skip-bo', ['human', 'easy'], { options: { first: 1 }, host: { think: never } });
    expect((await until(table, 'thinking')).update.legal).toEqual([]);
    table.send({ type: 'move', move: 'h1>d1' });
    expect(table.snapshot().refusal.code).toBe('not-your-turn');
  });

  it("shows a hand only from ready to the end of that person's turn", async () => {
    const table = start('skip-bo', ['human', 'human']);
    const hands = () => table.snapshot().update.view.players.map(({ hand }) => hand.some((card) => card !== null));
    await until(table, 'handover');
    expect(hands()).toEqual([false, false]);
    table.send({ type: 'ready' });
    expect(hands()).toEqual([true, false]);
    await move(table, discard);
    expect(table.snapshot().update.events.find(({ type }) => type === 'draw').cards).toEqual(Array(5).fill(null));
    await until(table, 'handover');
    expect(hands()).toEqual([false, false]);
  });

  it("gives a bot the mover's view and a seed that is not the deal's", async () => {
    const think = vi.fn(never);
    await until(start('skip-bo', ['easy', 'human'], { host: { think } }), 'thinking');
    const view = skipBo.view(skipBo.setup({}, 'machines').state, 0);
    expect(think.mock.calls[0][0]).toEqual({ game: 'skip-bo', level: 'easy', seed: '1/0', view });
  });

  it('cancels an animation that is hurried', () => {
    const animate = vi.fn(never);
    const table = start('skippity', ['human', 'easy'], { host: { animate } });
    expect(table.snapshot().phase).toBe('dealing');
    table.send({ type: 'hurry' });
    expect(table.snapshot().phase).toBe('input');
    expect(animate.mock.calls[0][1].aborted).toBe(true);
  });

  it.each(['undo', 'quit', 'pause'])("ignores a bot's answer that comes after %s", async (type) => {
    let answer;
    const think = ({ view }) =>
      new Promise((resolve) => {
        answer = () => resolve([person({ view })]);
      });
    const table = start('skippity', ['human', 'easy'], { host: { think } });
    await move(table);
    await until(table, 'thinking');
    table.send({ type });
    const before = table.record();
    answer();
    await new Promise((resolve) => setTimeout(resolve));
    expect(table.record()).toEqual(before);
  });

  it('pauses when a bot fails, and tries again on resume', async () => {
    const think = vi.fn(never).mockRejectedValueOnce(new Error('lost worker'));
    const table = start('skippity', ['easy', 'human'], { host: { think } });
    expect((await until(table, 'paused')).fault.message).toBe('lost worker');
    table.send({ type: 'resume' });
    expect(table.snapshot()).toMatchObject({ phase: 'thinking', fault: null });
  });

  it('saves after the deal and every move, and a saved record resumes at the very position', async () => {
    const saves = [];
    const table = start('skip-bo', ['human', 'easy'], { host: { save: (record) => void saves.push(record) } });
    await move(table, discard);
    const { update } = await until(table, 'input');
    expect(saves.map(({ rounds }) => rounds[0].moves.length)).toEqual([...Array(update.moves + 1).keys()]);
    const again = createTable(host);
    again.send({ type: 'load', record: saves.at(-1) });
    expect((await until(again, 'input')).update).toEqual({ ...update, cause: 'jump' });
  });
});

describe('a table that is refereed elsewhere', () => {
  it.each([
    [2, ['move 1', 'move 2', 'move 3', 'move 4']],
    [10, ['jump 16', 'move 17', 'move 18', 'move 19', 'move 20']],
  ])('shows one round at most of %i turns that passed while it was paused', async (turns, expected) => {
    const [shown, players] = [[], seats('human', 'human')];
    let report;
    // Each turn has two moves.
    function tell(moves) {
      const [turn, seat] = [moves, moves - 1].map((count) => Math.floor(count / 2) % 2);
      report({ type: 'update', update: { cause: 'move', seat: null, moves, turn, last: { seat }, outcome: null } });
    }
    function open(_, listener) {
      report = listener;
    }
    const table = createTable({ ...host, animate: ({ cause, moves }) => void shown.push(`${cause} ${moves}`) });
    table.send({ type: 'join', referee: { game: skippity, seats: players, movers: ['remote', 'remote'], open } });
    table.send({ type: 'pause' });
    for (let moves = 1; moves <= 2 * turns; moves++) tell(moves);
    table.send({ type: 'resume' });
    await until(table, 'waiting');
    expect(shown).toEqual(expected);
  });
});

describe('undo', () => {
  it("takes back the bot's reply too in Skippity", async () => {
    const table = start('skippity', ['human', 'easy']);
    const { update: before } = await until(table, 'input');
    expect(before.canUndo).toBe(false);
    await move(table);
    await until(table, 'input');
    table.send({ type: 'undo' });
    expect((await until(table, 'input')).update.view).toEqual(before.view);
    expect(table.record().rounds[0].moves).toEqual([]);
  });

  it.each([
    ['takes back a card built from the hand', (legal) => legal.find((text) => /^h.*>b/.test(text)), true],
    ['stops at a stock card that was turned up', (legal) => legal.find((text) => text.startsWith('s>')), false],
    ['stops at the end of the turn', discard, false],
  ])('%s in Skip-Bo', async (_, choose, canUndo) => {
    const table = start('skip-bo', ['human', 'easy']);
    await move(table, choose);
    expect((await until(table, 'input')).update.canUndo).toBe(canUndo);
  });

  it('can be turned off', async () => {
    const table = start('skippity', ['human', 'easy'], { undo: false });
    await move(table);
    expect((await until(table, 'input')).update.canUndo).toBe(false);
  });
});

describe('scoring', () => {
  it('waits for next while the match goes on', async () => {
    const table = start('skip-bo', ['easy', 'easy'], { options: { stock: 10 }, target: 500 });
    await until(table, 'scoring');
    await new Promise((resolve) => setTimeout(resolve));
    expect(table.snapshot().phase).toBe('scoring');
    table.send({ type: 'next' });
    expect(table.snapshot()).toMatchObject({ phase: 'dealing', update: { round: 2 } });
    table.stop();
  });

  it('is followed by over after the last round, and a new game can start from there', async () => {
    const table = start('skippity', ['easy', 'easy']);
    await until(table, 'scoring');
    await until(table, 'over');
    table.send({ type: 'start', choice: { game: 'skip-bo', seats: seats('human', 'easy') } });
    expect((await until(table, 'input')).match.game).toBe(skipBo);
  });
});

describe('a save that fails late', () => {
  const full = new Error('The disk is full');

  function slowSaves() {
    const failures = [];
    return { failures, save: () => new Promise((_, reject) => failures.push(() => reject(full))) };
  }

  it.each([
    ['over', {}],
    ['scoring', { target: 5000 }],
    ['home', {}],
  ])('is reported when the table has reached %s', async (phase, choice) => {
    const { failures, save } = slowSaves();
    const table = start('skip-bo', ['easy', 'easy'], { options: { stock: 10 }, ...choice, host: { save } });
    if (phase === 'home') table.send({ type: 'quit' });
    await until(table, phase);
    failures.at(-1)();
    await vi.waitFor(() => expect(table.snapshot()).toMatchObject({ phase, fault: full }));
  });

  it('is reported in play, which goes on', async () => {
    const { failures, save } = slowSaves();
    const table = start('skippity', ['human', 'human'], { host: { save } });
    await move(table);
    failures[0]();
    await vi.waitFor(() => expect(table.snapshot()).toMatchObject({ phase: 'input', fault: full }));
  });

  it('makes playMatch reject', async () => {
    const save = async (_, { outcome }) => {
      if (outcome) await new Promise((_, reject) => setTimeout(reject, 0, full));
    };
    await expect(playMatch({ ...host, save }, { game: 'skippity', seats: seats('easy', 'easy') })).rejects.toBe(full);
  });
});

it.each([
  ['at home', async () => createTable(host)],
  ['in the game before', async () => start('skippity', ['human', 'human'])],
  [
    'after the game before',
    async () => {
      const table = start('skippity', ['easy', 'easy']);
      await until(table, 'over');
      return table;
    },
  ],
])('a pause %s does not pause the next game', async (_, make) => {
  const table = await make();
  table.send({ type: 'pause' });
  table.send({ type: 'start', choice: { game: 'skippity', seats: seats('human', 'easy') } });
  await vi.waitFor(() => expect(table.snapshot().phase).toBe('input'));
});
