import { beginMatch, recordOf, takeMove, updateFor } from '@skiptable/engine';
import { skippity } from '@skiptable/engine/skippity';
import { Refusal } from '@skiptable/online';
import { expect, it, vi } from 'vitest';
import { remoteReferee } from './remote-referee.ts';

const seats = [{ kind: 'human', name: 'Ada' }, { kind: 'human' }, { kind: 'easy' }];
const dealt = beginMatch(skippity, { seats, seed: '1' });
const moved = takeMove(skippity, dealt, { seat: 0, text: 'e8-e6' });
const [DEAL, MOVE] = [
  { ...updateFor(skippity, dealt, 0), cause: 'deal' },
  { ...updateFor(skippity, moved, 0), cause: 'move' },
];

function rig(update, seat = 0, missed = []) {
  const [listeners, reports] = [new Set(), []];
  const room = {
    state: { info: { seats, match: 1 }, seat, update },
    move: vi.fn(async () => {}),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  function change(state) {
    room.state = { ...room.state, ...state };
    for (const listener of listeners) listener();
  }
  const referee = remoteReferee(skippity, room, update, missed);
  const open = () => referee.open(seat, (report) => reports.push(report));
  const told = () => reports.map(({ update }) => `${update.cause} ${update.round}/${update.moves}`);
  return { room, referee, reports, change, open, told, close: open() };
}

it('lets only this player move here, and a spectator not at all', () => {
  expect(rig(DEAL, 1).referee.movers).toEqual(['remote', 'person', 'remote']);
  expect(rig(DEAL, null).referee.movers).toEqual(['remote', 'remote', 'remote']);
});

it('reports each update once, with no undo, whatever else changes in the room', () => {
  const { change, told, reports, close } = rig(DEAL);
  for (const state of [{ online: false }, { update: MOVE }, { presence: {} }]) change(state);
  close();
  change({ update: { ...MOVE } });
  expect(told()).toEqual(['deal 1/0', 'move 1/1']);
  expect(reports.map(({ update }) => update.canUndo)).toEqual([false, false]);
});

it('does not animate a move that was made before the table looked', () => {
  expect(rig(MOVE).told()).toEqual(['jump 1/1']);
});

it('leaves a rematch to a referee of its own', () => {
  const { change, told, referee } = rig(MOVE);
  change({ info: { seats, match: 2 }, update: DEAL });
  expect([told(), referee.look(0).moves]).toEqual([['jump 1/1'], 1]);
});

it('waits for the room’s next round once the table has finished with this one', () => {
  const { change, told, referee, open, close } = rig(MOVE);
  close();
  referee.nextRound();
  open();
  change({ update: { ...DEAL, round: 2 } });
  expect(told()).toEqual(['jump 1/1', 'deal 2/0']);
});

it.each([
  [new Refusal('wrong-number', 'No', { needs: 4 }), { code: 'wrong-number', params: { needs: 4 } }],
  [new TypeError('The line is dead'), { code: 'unavailable' }],
])('passes a move up, and reports %s as a refusal', async (thrown, error) => {
  const { room, referee, reports } = rig(DEAL);
  room.move.mockRejectedValue(thrown);
  referee.play(0, 'e8-e6', 0);
  await vi.waitFor(() => expect(reports.at(-1)).toMatchObject({ type: 'refused', error }));
  expect(room.move).toHaveBeenCalledWith('e8-e6');
});

it('has a record only once the room gives it, and keeps it out of the updates', () => {
  const { change, referee, reports } = rig(DEAL);
  expect(referee.record()).toBeNull();
  change({ update: { ...MOVE, record: recordOf(moved) } });
  expect(referee.record()).toEqual(recordOf(moved));
  expect(reports.at(-1).update).not.toHaveProperty('record');
});

it('shows what was missed first, but only if it leads to the table as it is', () => {
  const [before, after] = [
    { ...DEAL, cause: 'jump', number: 0 },
    { ...MOVE, number: 1 },
  ];
  const now = { ...after, cause: 'jump' };
  expect(rig(now, 0, [before, after]).told()).toEqual(['jump 1/0', 'move 1/1']);
  expect(rig(now, 0, [before]).told()).toEqual(['jump 1/1']);
});

it('ends a match with the room’s result, whatever the table came to', () => {
  const { change, reports, room } = rig(DEAL);
  const [onTable, result] = [0, 1].map((winner) => ({ winners: [winner], scores: [winner, 0, 0] }));
  const last = { ...MOVE, events: [{ type: 'over', ...onTable }], outcome: onTable, standing: { outcome: onTable } };
  change({ update: last, info: { ...room.state.info, results: [{ match: 1, ...result }] } });
  const { standing, outcome, events } = reports.at(-1).update;
  expect([standing.outcome, outcome.winners, events[0].winners]).toEqual([result, [1], [1]]);
});
