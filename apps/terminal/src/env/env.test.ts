import { encoding } from '@skiptable/bots/learning';
import { botSeat, OPPONENTS, replay } from '@skiptable/engine';
import { playMatch } from '@skiptable/machines';
import { describe, expect, it } from 'vitest';
import { findGame, host } from '../registry.ts';
import { createEnv } from './env.ts';

const AGENT = { kind: 'human' };
const SMALL = { skippity: { size: 8 }, 'skip-bo': { stock: 10 } };

function open(id, settings = {}) {
  const table = { text: findGame(id), options: SMALL[id], seats: [AGENT, AGENT], packed: false };
  const answer = createEnv({ ...table, ...settings });
  return (request) => JSON.parse(answer(typeof request === 'string' ? request : JSON.stringify(request)));
}

/** Every answer of a game, in which `choose` gives the rest of each step. */
function playOut(ask, choose) {
  const answers = [ask({ op: 'reset', seed: 'a' })];
  while (answers.at(-1).outcome === null) answers.push(ask({ op: 'step', ...choose(answers.at(-1)) }));
  return answers;
}

describe.each(['skippity', 'skip-bo'])('%s', (id) => {
  const { game } = findGame(id);

  it('answers as the engine and the encoding do, in every seat, to the end', () => {
    const options = { ...SMALL[id], players: 3 };
    const { observe, mask } = encoding(game, options);
    let { state } = game.setup(options, 'a');
    for (const answer of playOut(open(id, { seats: [AGENT, AGENT, AGENT] }), ({ legal }) => ({ move: legal[0] }))) {
      const [seat, moves] = [game.turn(state), game.legalMoves(state)];
      const [view, legal] = [game.view(state, seat), moves.map(game.formatMove)];
      const numbers = { observation: [...observe(view, seat)], mask: [...mask(legal)] };
      const { seed: _, ...shown } = answer;
      expect(JSON.stringify(shown)).toBe(
        JSON.stringify({ seat, view, legal, ...numbers, outcome: game.outcome(state) }),
      );
      if (moves.length > 0) ({ state } = game.play(state, moves[0]));
    }
    expect(game.outcome(state)).not.toBeNull();
  });

  it("plays the game of two opponents when it follows one as its teacher, and shows only the agent's seat", async () => {
    const [frog, otter] = [botSeat(4), botSeat(6)];
    const ask = open(id, { seats: [frog, AGENT], teacher: otter });
    const answers = playOut(ask, ({ teacher }) => ({ action: teacher }));
    const match = await playMatch(host, { game: id, seats: [frog, otter], options: SMALL[id], seed: 'a' });
    const { record } = ask({ op: 'record' });
    expect(record.rounds).toEqual(match.record.rounds);
    expect(new Set(answers.map(({ seat }) => seat))).toEqual(new Set([1]));
    const { state } = replay(game, record);
    expect(answers.at(-1)).toMatchObject({ view: game.view(state, 1), outcome: game.outcome(state), teacher: null });
    expect(ask({ op: 'step', action: 0 }).code).toBe('game-over');
  });

  it('has a legal action from the teacher when the agent goes its own way', () => {
    const ask = open(id, { seats: [AGENT, botSeat(1)], teacher: botSeat(5) });
    const answers = playOut(ask, ({ legal }) => ({ move: legal[0] })).slice(0, -1);
    expect(answers.filter(({ mask, teacher }) => mask[teacher] !== 1)).toEqual([]);
  });

  it('packs the same numbers, and gives them for a view from elsewhere', () => {
    const [plain, packed] = [open(id), open(id, { packed: true })];
    const [long, short] = [plain, packed].map((ask) => ask({ op: 'reset', seed: 7 }));
    const { layout, size, actions } = packed({ op: 'spec' });
    const counts = Buffer.from(short.counts, 'base64');
    const most = (i) => Object.values(layout).findLast(({ start }) => start <= i).most;
    expect(Array.from({ length: size }, (_, i) => Math.fround(counts[i] / most(i)))).toEqual(long.observation);
    expect(actions.filter((_, i) => Buffer.from(short.mask, 'base64')[i]).sort()).toEqual(long.legal.toSorted());
    expect(packed({ op: 'observe', view: long.view })).toEqual({ seat: 0, counts: short.counts, mask: short.mask });
  });
});

it.each(OPPONENTS)('seats %s', (name) => {
  const ask = open('skip-bo', { seats: [botSeat(OPPONENTS.indexOf(name) + 1), AGENT] });
  expect(ask({ op: 'reset', seed: 'a' }).view.turn).toBe(1);
});

it('keeps the games of one request apart, and answers each by itself', () => {
  const [ask, alone] = [open('skippity'), open('skippity')];
  const [first, second] = ask([0, 'b'].map((id) => ({ op: 'reset', id, seed: `seed ${id}` })));
  const [refused, moved] = ask(
    [first, second].map(({ id, legal }) => ({ op: 'step', id, move: id ? legal[0] : 'end' })),
  );
  expect(refused).toEqual({ id: 0, error: 'A turn has at least one hop', code: 'must-hop' });
  alone({ op: 'reset', seed: 'seed b' });
  expect(moved).toEqual({ id: 'b', ...alone({ op: 'step', move: second.legal[0] }) });
  expect(ask({ op: 'record', id: 0 }).record.rounds).toEqual([{ seed: 'seed 0', first: 0, moves: [] }]);
});

it('deals a new game at each reset with no seed, and says how to have it again', () => {
  const deals = (seed) => open('skippity', { seed })([{ op: 'reset' }, { op: 'reset', seed: null }]);
  const [first, second] = deals('run');
  expect(first.view).not.toEqual(second.view);
  expect(deals('run')).toEqual([first, second]);
  expect(deals(undefined)[0].view).not.toEqual(deals(undefined)[0].view);
  expect(open('skippity')({ op: 'reset', seed: second.seed })).toEqual(second);
});

it.each([
  ['', 'The line is not JSON'],
  ["{'op': 'reset'}", 'The line is not JSON'],
  ['null', 'must be an object'],
  ['{}', 'op is missing'],
  ['{"op":"constructor"}', 'op must be one of reset, step'],
  ['{"op":"reset","sed":"b"}', 'reset does not take "sed"'],
  ['{"op":"reset","seed":12345678901234567890}', 'seed must be text'],
  ['{"op":"reset","id":{}}', 'id must be text'],
  ['{"op":"step"}', 'either a move or an action'],
  ['{"op":"step","move":"end","action":0}', 'either a move or an action'],
  ['{"op":"step","move":3}', 'move must be text, not 3'],
  ['{"op":"step","move":"up"}', 'move must be like s>b1'],
  ['{"op":"step","move":"end"}', 'Build or discard a card first'],
  ['{"op":"step","action":413}', 'action must be a whole number, 0 to 412, not 413'],
  ['{"op":"step","action":-1}', 'not -1'],
  ['{"op":"step","action":0.5}', 'not 0.5'],
  ['{"op":"step","action":"length"}', 'not "length"'],
  ['{"op":"step","action":4}', 'That pile is empty'],
  ['{"op":"step","action":0,"id":9}', 'no game with the id "9" yet'],
  ['{"op":"observe"}', 'view is missing'],
  ['{"op":"observe","view":{}}', 'rules'],
])('answers %j with an error, and the game goes on', (line, message) => {
  const [ask, undisturbed] = [open('skip-bo'), open('skip-bo')];
  for (const env of [ask, undisturbed]) env({ op: 'reset', seed: 'a' });
  expect(ask(line).error).toContain(message);
  const next = ask({ op: 'step', action: 0 });
  expect([next.error, next]).toEqual([undefined, undisturbed({ op: 'step', move: 'S>B1', action: null })]);
});
