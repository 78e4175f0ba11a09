import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { carry } from '../../../../test/progress.js';
import { memoryStore } from '../../../../test/rig.js';
import stored from '../../../../test-data/store-format-2-people.json';
import { createProfile } from '../../../profile/profile.ts';
import { forgetFriend, friendsOf, identitiesOf, ownIdentity, rememberPeople } from './friends.ts';

const open = (things) => createProfile(memoryStore(things), [skippity], () => {});
const scores = (profile) => friendsOf(profile).map(({ name, won, lost }) => `${name} ${won}-${lost}`);

/** The player is in seat 0. Each of `winners` is a match's, and `goesOn` adds one that is under way. */
function visit(profile, id, names, winners, { goesOn = false, from = 1000, seat = 0, ...rest } = {}) {
  const people = ['me', ...names.map((name) => name?.[0].toLowerCase() ?? null)];
  const seats = people.map((person, i) => ({ kind: 'human', person: person ?? undefined, name: names[i - 1] }));
  const results = winners.map((won, i) => ({
    match: i + 1,
    at: from + i,
    winners: won,
    people,
    names: [null, ...names],
  }));
  const info = { id, game: 'skippity', options: { size: 8 }, turnSeconds: 0, seats, results, ...rest };
  rememberPeople({ info: { match: results.length + Number(goesOn), ...info }, seat }, profile);
  return profile;
}

it('adds up the score with each friend over all rooms, once, on however many devices', () => {
  const [phone, laptop] = [open(), open()];
  for (const device of [phone, phone, laptop]) visit(device, 'one', ['Ben'], [[0], [1], [0]]);
  visit(laptop, 'two', ['Benjamin', 'Cy'], [[0], [2], [0, 1]], { from: 2000 });
  carry({ profile: laptop }, { profile: phone });
  visit(phone, 'one', ['Ben'], [[0], [1], [0]]);
  expect(scores(phone)).toEqual(['Benjamin 3-1', 'Cy 2-1']);
});

it('remembers the table for two, and nobody from a lobby, a quick match or a game that was only watched', () => {
  const profile = visit(open(), 'slow', ['Ben'], [], { goesOn: true, slow: true });
  visit(profile, 'lobby', ['Cy'], []);
  visit(profile, 'quick', [null], [[0]]);
  visit(profile, 'watched', ['Di'], [[1]], { seat: null });
  expect(friendsOf(profile)).toMatchObject([{ name: 'Ben', won: 0, turnSeconds: 0, options: { size: 8 } }]);
});

it('forgets a friend on every device, also when a match that was under way ends, until they play anew', () => {
  const [phone, laptop] = [open(), open()].map((device) => visit(device, 'one', ['Ben'], [[0]], { goesOn: true }));
  forgetFriend(friendsOf(phone)[0], phone);
  carry({ profile: phone }, { profile: laptop });
  visit(laptop, 'one', ['Ben'], [[0], [0]], { from: Date.now() + 1000 });
  expect([scores(phone), scores(laptop)]).toEqual([[], []]);
  expect(scores(visit(laptop, 'two', ['Ben'], [[1]], { from: Date.now() + 5000 }))).toEqual(['Ben 0-1']);
});

it('keeps the identities of both devices when their progress is merged', () => {
  const [phone, laptop] = [open(), open()];
  const own = [phone, laptop].map(ownIdentity);
  expect(ownIdentity(phone)).toBe(own[0]);
  carry({ profile: laptop }, { profile: phone });
  expect(identitiesOf(phone).sort()).toEqual(own.sort());
});

it('opens stored people', () => {
  const profile = open(stored);
  expect([scores(profile), ownIdentity(profile), profile.seats.noteOn('00ff').shows]).toEqual([
    ['Ben 1-0'],
    '0123456789abcdef0123456789abcdef',
    'whole',
  ]);
});
