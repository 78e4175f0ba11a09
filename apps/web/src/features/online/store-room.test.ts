import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { carry } from '../../../test/progress.js';
import { memoryStore } from '../../../test/rig.js';
import stored from '../../../test-data/store-format-1-online.json';
import { createProfile } from '../../profile/profile.ts';
import { tallyOf } from '../../profile/statistics.ts';
import { storeRoom } from './store-room.ts';

const open = (things) => createProfile(memoryStore(things), [skippity], () => {});
const listed = ({ seats }) => seats.listed().map(({ room }) => room);
const tally = (profile) => tallyOf(profile.of('skippity').statistics.met('online'));
const result = (match, winner, rest) => ({ match, at: match, winners: [winner], ...rest });

function visit(
  profile,
  { own = 'own', token = own, seat = 0, departure = null, reserved = null, seats = [{}, {}], visible = true, ...info },
) {
  if (!profile.seats.tokenFor('r')) profile.seats.keepToken('r', own, { closed: true });
  const update = { number: 7, standing: { outcome: null } };
  storeRoom(
    {
      token,
      state: { seat, departure, reserved, update, info: { id: 'r', game: 'skippity', match: 4, seats, ...info } },
    },
    profile,
    visible,
  );
  return profile;
}

it('opens stored tables and online results', () => {
  const profile = open(stored);
  expect([listed(profile), profile.seats.noteOn('00ff'), profile.settings.now.value.notifies]).toEqual([
    ['00ff'],
    { seen: 12, closed: false, held: true, playing: true },
    true,
  ]);
  expect(tally(profile)).toMatchObject({ played: 4, won: 3, streak: 1, longest: 2 });
});

it('counts each of a seat’s own matches once, on however many devices', () => {
  const info = {
    seats: [{ since: 2 }, {}],
    results: [result(1, 0), result(2, 0), result(3, 0, { absent: [0] }), result(4, 1)],
  };
  const [phone, laptop] = [visit(visit(open(), info), info), visit(open(), info)];
  carry({ profile: laptop }, { profile: phone });
  expect(tally(phone)).toMatchObject({ played: 2, won: 1, streak: 0, longest: 1 });
});

it.each([
  [
    'a resignation as lost while the others play on',
    { why: 'resigned', until: 2, forfeited: true },
    [result(1, 0)],
    [true, false],
  ],
  ['it as lost though the seat won', { why: 'resigned', until: 1, forfeited: true }, [result(1, 0)], [false]],
  ['no rematch that a bot played in the seat', { why: 'replaced', until: 1 }, [result(1, 1), result(2, 0)], [false]],
])('counts %s', (_, how, results, won) => {
  const profile = visit(open(), { seat: null, departure: { seat: 0, since: 1, at: 9, ...how }, results });
  expect(
    profile
      .of('skippity')
      .results.all()
      .map((one) => one.won),
  ).toEqual(won);
});

it.each([
  ['a seat', {}, { closed: false, seen: 7 }],
  ['no move in a hidden tab', { visible: false }, { closed: false }],
  ['no table for a spectator', { seat: null }, { closed: true, seen: 7 }],
  ['no table of strangers once it is decided', { strangers: true, results: [result(4, 0)] }, { closed: true, seen: 7 }],
  [
    'the table of a lost seat, for its result',
    { seat: null, departure: { why: 'resigned' } },
    { closed: false, seen: 7 },
  ],
  ['the table of a reserved seat', { seat: null, reserved: 1 }, { closed: false, seen: 7 }],
  ['nothing of a borrowed seat', { token: 'borrowed', seat: null }, { closed: true }],
])('notes %s', (_, how, note) => {
  const { seen, closed } = visit(open(), how).seats.noteOn('r');
  expect({ seen, closed }).toEqual(note);
});

it('never drops the token of a listed table to make room', () => {
  const { seats, storage } = visit(open(), {});
  for (let i = 0; i < 60; i++) seats.keepToken(`old${i}`, 'token', { closed: true });
  expect([seats.tokenFor('r'), storage.of('me', 'seat').size]).toEqual(['own', 51]);
});

it('gives a device that has watched a room the seat that a file brings, and the other keeps it', () => {
  const phone = visit(open(), { own: 'seat' });
  const laptop = visit(open(), { own: 'watcher', seat: null });
  carry({ profile: phone }, { profile: laptop });
  carry({ profile: laptop }, { profile: phone });
  for (const { seats } of [phone, laptop]) expect(seats.listed()).toEqual([{ room: 'r', token: 'seat' }]);
});
