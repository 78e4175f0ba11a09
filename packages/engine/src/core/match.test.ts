import { expect, it } from 'vitest';
import { beginMatch, nextRound, readRecord, recordOf, replay, replayMatch, takeMove, updateFor } from '../index.ts';
import { skipBo } from '../skip-bo/index.ts';
import { skippity } from '../skippity/index.ts';

const seats = [{ kind: 'human' }, { kind: 'human' }];
const [CLASSIC, OPEN] = ['classic', 'open'].map((rules) => skipBo.resolveOptions({ rules }).rules);
const refusal = (code) => expect.objectContaining({ code });

/** A classic position in which `s>b1` wins the round. */
function nearlyWon() {
  const position = skipBo.toPosition(skipBo.setup({ rules: 'classic', stock: 10 }, 'won').state);
  const player = (stock) => ({ stock, hand: [5], discards: [[], [], [], []] });
  return { ...position, draw: [], players: [player([1]), player([7, 8])] };
}
const win = (match) => takeMove(skipBo, match, { seat: 0, text: 's>b1' });
const fromPosition = () => beginMatch(skipBo, { seats, seed: 'a', target: 500, position: nearlyWon() });

it('shows the mover alone their hand and their moves, and nobody a seed', () => {
  const match = beginMatch(skipBo, { seats, seed: 'the secret', options: { stock: 10 } });
  const updates = [0, 1, null].map((seat) => updateFor(skipBo, match, seat));
  const drawn = ({ events }) => events.find(({ type }) => type === 'draw').cards.filter(Boolean).length;
  const held = ({ view }) => view.players[0].hand.filter(Boolean).length;
  expect(updates.map((update) => [held(update), drawn(update), update.legal.length > 0])).toEqual([
    [5, 5, true],
    [0, 0, false],
    [0, 0, false],
  ]);
  expect(JSON.stringify(updates)).not.toMatch(/secret|random/);
});

it('refuses every move out of turn alike, so that the reason tells nothing of a hand', () => {
  const match = beginMatch(skipBo, { seats, seed: 'a' });
  for (let card = 1; card <= 12; card++) {
    expect(() => takeMove(skipBo, match, { seat: 1, text: `h${card}>d1` })).toThrow(refusal('not-your-turn'));
  }
});

it('leaves the earlier match as it was, and records a move in its standard form', () => {
  const dealt = beginMatch(skippity, { seats, seed: 'a' });
  const moved = takeMove(skippity, dealt, { seat: 0, text: ' E3 - E5' });
  expect([dealt, moved].map((match) => recordOf(match).rounds[0].moves)).toEqual([[], ['e3-e5']]);
  expect(updateFor(skippity, moved, 1)).toMatchObject({ moves: 1, last: { seat: 0, moves: ['e3-e5'] } });
});

it("deals later rounds under the position's rules, with the start moved on, and replays to the same match", () => {
  expect(recordOf(fromPosition()).options.rules).toEqual(CLASSIC);
  const second = nextRound(skipBo, win(fromPosition()), 'b');
  expect(updateFor(skipBo, second, 1)).toMatchObject({ round: 2, turn: 1, view: { rules: CLASSIC } });
  expect([...replayMatch(skipBo, readRecord(recordOf(second)))].at(-1)).toEqual(second);
});

it('keeps the rules of a position whose stored options differ, unless a round was dealt from those', () => {
  const stored = { ...recordOf(win(fromPosition())), options: { players: 2, rules: 'open' } };
  expect(nextRound(skipBo, [...replayMatch(skipBo, stored)].at(-1), 'b').state.rules).toEqual(CLASSIC);
  const dealtOn = { ...stored, rounds: [...stored.rounds, { seed: 'b', first: 1, moves: [] }] };
  expect(replay(skipBo, dealtOn).state.rules).toEqual(OPEN);
});

it('deals no round before the last is over, or after the match is', () => {
  expect(() => nextRound(skipBo, fromPosition(), 'b')).toThrow(refusal('round-goes-on'));
  const single = beginMatch(skipBo, { seats, seed: 'a', position: nearlyWon() });
  expect(() => nextRound(skipBo, win(single), 'b')).toThrow(refusal('game-over'));
});

it("tells a stand-in's moves from the player's, through a record and back", () => {
  let match = beginMatch(skippity, { seats, seed: 'a' });
  for (const standIn of [false, true, true, false]) {
    const { turn, legal } = updateFor(skippity, match, skippity.turn(match.state));
    match = takeMove(skippity, match, { seat: turn, text: legal[0], standIn });
  }
  const record = readRecord(JSON.parse(JSON.stringify(recordOf(match))));
  expect(record.rounds[0].standIns).toEqual([1, 2]);
  const marks = [...replayMatch(skippity, record)].map(({ move }) => move?.standIn);
  expect(marks).toEqual([undefined, undefined, true, true, undefined]);
  expect(() => readRecord({ ...record, rounds: [{ ...record.rounds[0], standIns: [-1] }] })).toThrow(/standIns\[0\]/);
});
