// The costliest form of each request, on the rooms that `crowding.js` stores. `enter` is how a connection joins first.
// A `path` is fetched instead, as fast as the server gives it.
import { skipBo } from '@skiptable/engine/skip-bo';
import { newToken } from '@skiptable/online';
import { endlessMove, tokenAt } from '../test/stored-rooms.js';

const token = tokenAt(0);
const as =
  (room, seats = 1) =>
  (i) => ({ room, token: tokenAt(i % seats) });
const watching = (room) => () => ({ room, token: newToken(), watch: true });
const inTurn =
  (...requests) =>
  (_, sent) =>
    requests[sent % requests.length];
const glance = (own) => [
  'glance',
  { seats: Array.from({ length: 20 }, (_, i) => ({ room: `history-${i}`, token: own })) },
];
const accents = (sent) => `${sent}${'\u0301\u0316\u0334'.repeat(600)}`;
const table = {
  seats: Array(6).fill('human'),
  position: skipBo.toPosition(skipBo.setup({ players: 6 }, 'dear').state),
};

export const COSTLY_REQUESTS = {
  'rename, too long': {
    send: inTurn(['rename', { name: 'x'.repeat(2000) }], ['rename', { name: accents('😀'.repeat(21)) }]),
  },
  'rename, before a crowd': { enter: as('history-0', 2), send: (_, sent) => ['rename', { name: accents(sent) }] },
  'open, from a position': {
    send: (_, sent) => ['open', { ...table, token, game: 'skip-bo', name: accents(sent).slice(0, 700) }],
  },
  'join, a long record': { send: inTurn(['join', { room: 'finished', token }]) },
  'sync, a long record': { enter: watching('finished'), send: inTurn(['sync', { seq: 0 }]) },
  'recall, a long record': { enter: watching('finished'), send: inTurn(['recall', { match: 1 }]), aSecond: 2 },
  'recall, an earlier match': { enter: watching('history-1'), send: inTurn(['recall', { match: 1 }]), aSecond: 2 },
  'missed, the most moves': { enter: as('missed'), send: inTurn(['missed', {}]), aSecond: 2 },
  'glance, own tokens': { send: inTurn(glance(token)) },
  'glance, wrong tokens': { send: inTurn(glance(tokenAt(9))) },
  'configure, before a crowd': { enter: as('lobby-1'), send: inTurn(['configure', table]) },
  'swap, unseat and sit, before a crowd': {
    enter: as('lobby-2', 2),
    send: (_, sent) =>
      [
        ['swap', { seats: [2, 3], swaps: Math.floor(sent / 3) }],
        ['unseat', { seat: 1 }],
        ['sit', { token: tokenAt(1) }],
      ][sent % 3],
  },
  'start, resign and sit, before a crowd': {
    enter: (i) => ({ room: 'lobby-3', token: i < 6 ? tokenAt(i) : newToken() }),
    send: (_, sent) =>
      [
        ['start', {}],
        ['resign', {}],
        ['sit', { token: newToken() }],
      ][sent % 3],
  },
  'move, at 50 tables of six': {
    enter: (i) => ({ room: `playing-${Math.floor(i / 6)}`, token: tokenAt(i % 6) }),
    followsNews: true,
    send: ({ update: { number, legal } }, sent) => [
      'move',
      { number, move: endlessMove(legal, (moves) => moves[sent % moves.length]) ?? 'end' },
    ],
  },
  'move, from long ago': {
    enter: as('long'),
    send: ({ update: { number } }) => ['move', { number: number - 1000, move: 'end' }],
  },
  'move, sent twice, after a long match': {
    enter: as('finished', 6),
    send: ({ update: { number, last } }) => ['move', { number: number - 1, move: last.moves.at(-1) }],
    aSecond: 5,
  },
  'move, against bots': {
    enter: (i) => ({ room: `bots-${i}`, token }),
    followsNews: true,
    send: ({ update: { number, legal, outcome } }) =>
      outcome ? ['next', { number }] : ['move', { number, move: legal[0] ?? 'end' }],
  },
  'next and decline, before a crowd': {
    enter: as('history-2'),
    send: ({ update: { number } }, sent) => [sent % 2 ? 'decline' : 'next', { number }],
  },
  'leave and back, before a crowd': { enter: as('history-3', 2), send: inTurn(['leave', {}], ['back', {}]) },
  'emote, to a crowd': { enter: as('history-4'), send: inTurn(['emote', { emote: 'hello' }]), aSecond: 1 },
  'followEvent, a full one': { send: inTurn(['followEvent', { event: 'full', token }]) },
  'eventTables, of 128 players': { send: inTurn(['eventTables', { event: 'full', round: 19 }]) },
  find: { send: inTurn(['find', { code: '000000000' }]) },
  'seek, never accepting': { send: ({ i }) => ['seek', { token: String(i).padStart(32, 'a'), game: 'skip-bo' }] },
  'the front page': { path: '' },
  'the largest file': { path: 'puzzles/skip-bo.json' },
};
