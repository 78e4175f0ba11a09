import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { memoryStore } from '../../../test/rig.js';
import stored from '../../../test-data/store-format-1-online.json';
import { createProfile } from '../../profile/profile.ts';
import { formatProgress, mergeFile } from '../../profile/progress/progress.ts';
import { storeRoom } from './store-room.ts';

const open = (things) => createProfile(memoryStore(things), [skippity], () => {});
const listed = ({ tokens }) => tokens.seats().map(({ room }) => room);
const result = (match, winner, rest) => ({ match, at: match, winners: [winner], ...rest });

function visit(
  profile,
  { token = 'own', seat = 0, departure = null, reserved = null, seats = [{}, {}], visible = true, ...info },
) {
  if (!profile.tokens.tokenFor('r')) profile.tokens.keepToken('r', 'own');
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
  expect([listed(profile), profile.tokens.noteOn('00ff'), profile.tokens.load().notifies]).toEqual([
    ['00ff'],
    { seen: 12, closed: false },
    true,
  ]);
  expect(profile.of('skippity').online.tally()).toEqual({ played: 4, won: 3, streak: 1, longest: 2 });
});

it('counts each of a seat’s own matches once, on however many devices', () => {
  const info = {
    seats: [{ since: 2 }, {}],
    results: [result(1, 0), result(2, 0), result(3, 0, { absent: [0] }), result(4, 1)],
  };
  const [phone, laptop] = [visit(visit(open(), info), info), visit(open(), info)];
  mergeFile(phone, JSON.parse(formatProgress(laptop)));
  expect(phone.of('skippity').online.tally()).toEqual({ played: 2, won: 1, streak: 0, longest: 1 });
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
      .online.all()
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
  ['nothing of a borrowed seat', { token: 'borrowed', seat: null }, {}],
])('notes %s', (_, how, note) => {
  expect(visit(open(), how).tokens.noteOn('r')).toEqual(note);
});

it('never drops the token of a listed table to make room', () => {
  const { tokens } = visit(open(), {});
  for (let i = 0; i < 60; i++) {
    tokens.keepToken(`old${i}`, 'token');
    tokens.note(`old${i}`, { closed: true });
  }
  expect([tokens.tokenFor('r'), tokens.tokenFor('old0'), Object.keys(tokens.load().rooms).length]).toEqual([
    'own',
    undefined,
    51,
  ]);
});
