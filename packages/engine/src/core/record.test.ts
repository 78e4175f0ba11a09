import { expect, it } from 'vitest';
import { naming, refusal } from '../../test/refusal.ts';
import match from '../../test-data/record-skip-bo.json';
import single from '../../test-data/record-skippity.json';
import { readRecord, replay, replayRound } from '../index.ts';
import { skipBo } from '../skip-bo/index.ts';
import { skippity } from '../skippity/index.ts';

const [opening, second] = match.rounds;
const withRound = (changes) => ({ rounds: [{ ...opening, ...changes }] });

const blockedRound = {
  seed: 'unused',
  first: 0,
  position: {
    ...skipBo.toPosition(skipBo.setup({ rules: 'classic' }, '').state),
    draw: [],
    players: [[5, 5], [7]].map((stock) => ({ stock, hand: [], discards: [[], [], [], []] })),
  },
  moves: ['end', 'end'],
};

it('a stored game of Skippity in format 1 is read whole and replays to its result', () => {
  expect(readRecord(single)).toEqual(single);
  expect(replay(skippity, readRecord(single)).standing.outcome).toEqual({ winners: [2], scores: [3, 3, 4] });
});

it('a stored match of Skip-Bo in format 1 is read whole and replays to its result', () => {
  expect(readRecord(match)).toEqual(match);
  expect(replay(skipBo, readRecord(match)).standing).toEqual({
    rounds: [
      { winners: [0], scores: [70, 0] },
      { winners: [1], scores: [0, 70] },
      { winners: [0], scores: [60, 0] },
    ],
    totals: [130, 70],
    outcome: { winners: [0], scores: [130, 70] },
  });
});

it('an unfinished record replays to its last move, with only finished rounds counted', () => {
  const rounds = [opening, { ...second, moves: second.moves.slice(0, 1) }];
  const { move, standing } = replay(skipBo, { ...match, rounds });
  expect(move).toEqual({ seat: 1, text: second.moves[0] });
  expect(standing.rounds).toHaveLength(1);
  expect(standing.outcome).toBeNull();
});

it('a round yields its deal, then each move in its standard form with the seat that made it', () => {
  const record = { ...single, rounds: [{ seed: 'x', first: 2, moves: [' E3 - E5 '] }] };
  const deal = skippity.setup({ players: 3, first: 2 }, 'x');
  expect([...replayRound(skippity, record, 0)]).toEqual([
    { ...deal, move: null },
    { ...skippity.play(deal.state, skippity.parseMove('e3-e5')), move: { seat: 2, text: 'e3-e5' } },
  ]);
});

it('a round may start from a position, and three blocked rounds end the match', () => {
  const after = (count) => replay(skipBo, readRecord({ ...match, rounds: Array(count).fill(blockedRound) })).standing;
  expect(after(2).outcome).toBeNull();
  expect(after(3).outcome).toEqual({ winners: [0, 1], scores: [0, 0] });
  expect(refusal(() => after(4))).toMatchObject(naming('bad-record', 'rounds[3]'));
});

it.each([
  ['end', 'must-play'],
  ['resign', 'bad-move'],
])('the wrong move %s is named with its round, its number and the reason', (move, reason) => {
  const record = { ...match, rounds: [opening, { ...second, moves: [move] }] };
  expect(refusal(() => replay(skipBo, record))).toMatchObject({
    code: 'bad-record',
    params: { field: 'rounds[1].moves[0]', round: 2, number: 1, move, reason },
  });
});

it.each([
  ['format', { format: '1' }],
  ['game', { game: 7 }],
  ['options', { options: [] }],
  ['seats', { seats: [] }],
  ['seats[0].kind', { seats: [{ kind: 'cat' }] }],
  ['seats[0].name', { seats: [{ kind: 'human', name: 7 }] }],
  ['target', { target: 0 }],
  ['rounds', { rounds: [] }],
  ['rounds[0].seed', withRound({ seed: 7 })],
  ['rounds[0].first', withRound({ first: -1 })],
  ['rounds[0].moves[1]', withRound({ moves: ['end', null] })],
])('reading a misshapen record names %s', (field, changes) => {
  expect(refusal(() => readRecord({ ...match, ...changes }))).toMatchObject(naming('bad-record', field));
});

it.each([
  ['game', { game: 'skippity' }],
  ['options', { options: { stock: 3 } }],
  ['seats', { seats: single.seats }],
  ['rounds[0].first', withRound({ first: 2 })],
  ['rounds[0].position', withRound({ position: {} })],
  ['rounds[1]', { rounds: [{ ...opening, moves: [] }, second] }],
  ['rounds[1]', { target: undefined }],
])('replaying a record that breaks the rules names %s', (field, changes) => {
  expect(refusal(() => replay(skipBo, { ...match, ...changes }))).toMatchObject(naming('bad-record', field));
});

it('a record of a later format is said to come from a newer release', () => {
  expect(refusal(() => readRecord({ format: 2 }))?.message).toContain('newer release');
});

it('a target is refused for a game that has no matches', () => {
  expect(refusal(() => replay(skippity, { ...single, target: 5 }))).toMatchObject(naming('bad-record', 'target'));
});

it('a round that the record lacks is named', () => {
  expect(refusal(() => [...replayRound(skippity, single, 1)])).toMatchObject(naming('bad-record', 'rounds[1]'));
});
