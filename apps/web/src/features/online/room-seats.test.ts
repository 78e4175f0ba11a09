import { expect, it } from 'vitest';
import { facesOf } from '../../ui/faces/opponents.ts';
import { faceOf } from '../events/words.ts';
import { seatsIn } from './room-seats.ts';

it('gives an event’s players the faces that they have in its standings, whether they chose one or not', () => {
  const players = [{ name: 'Robo' }, { name: 'Ada', face: 'panda' }, { name: 'Ben' }];
  const standings = players.map((one, i) => ({ ...one, player: 5 + i }));
  const seats = players.map((one) => ({ kind: 'human', ...one }));
  const atTable = facesOf(seatsIn({ info: { seats, event: { id: 'e' } }, seat: null }));
  expect(atTable).toEqual(standings.map(({ player }) => faceOf({ standings }, player)));
  expect(atTable[1]).toBe('panda');
});
