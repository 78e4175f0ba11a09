import { expect, it } from 'vitest';
import { formatRecord, parseRecord, RECORD_LIMITS, replay } from '../index.ts';
import { skippity } from '../skippity/index.ts';

const record = {
  format: 1,
  game: 'skippity',
  options: { players: 2, first: 0 },
  seats: [{ kind: 'human', name: 'Zoë\u00a0"M"' }, { kind: 'easy' }],
  rounds: [{ seed: ' a\u00a0seed ', first: 0, moves: ['e3-e5'] }],
};
const text = JSON.stringify(record, null, 2);
const withMoves = (moves) => JSON.stringify({ ...record, rounds: [{ ...record.rounds[0], moves }] });

it.each([
  ['as text', text],
  ['as UTF-8', Buffer.from(text)],
  ['with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['with a byte-order mark, as text', `\ufeff${text}`],
  ['with CRLF', `${text.replaceAll('\n', '\r\n')}\r\n`],
])('reads a record saved %s', (_, file) => {
  expect(parseRecord(file)).toEqual(record);
});

it.each([
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ['UTF-16 with no mark and only ASCII', Buffer.from(text.replace(/[^ -~]/g, ''), 'utf16le')],
  ['UTF-16, and read as UTF-8 text', Buffer.from(text, 'utf16le').toString()],
  ['Windows-1252', Buffer.from(text, 'latin1')],
])('refuses a record saved as %s, and says to save it as UTF-8', (_, file) => {
  const refusal = { code: 'bad-record', params: { field: 'record', reason: 'not-utf8' } };
  expect(() => parseRecord(file)).toThrow(expect.objectContaining(refusal));
  expect(() => parseRecord(file)).toThrow(/not UTF-8. Save it/);
});

it('replays moves in any spacing and letter case', () => {
  expect(replay(skippity, parseRecord(withMoves([' E3 - e5 '])))).toEqual(replay(skippity, record));
});

it.each([
  ['an empty file', new Uint8Array(), 'bad-record'],
  ['a file that is cut short', text.slice(0, -20), 'bad-record'],
  ['a file indented with no-break spaces', text.replace(/^ +/gm, '\u00a0'), 'bad-record'],
  ['thousands of seats', JSON.stringify({ ...record, seats: Array(3000).fill(record.seats[0]) }), 'bad-record'],
  ['a file over 10 MB', text + ' '.repeat(10_000_000), 'record-too-large'],
  ['more than 250,000 moves', withMoves(Array(250_001).fill('end')), 'record-too-long'],
  [
    'more than 10,000 rounds',
    JSON.stringify({ ...record, rounds: Array(10_001).fill(record.rounds[0]) }),
    'record-too-long',
  ],
])('refuses %s', (_, file, code) => {
  expect(() => parseRecord(file)).toThrow(expect.objectContaining({ code }));
});

it('reads the longest record that it writes, and writes none that it would refuse', () => {
  const each = RECORD_LIMITS.moves / RECORD_LIMITS.rounds;
  const round = { seed: `~${'0'.repeat(32)}`, first: 0, moves: Array(each).fill('hW>b1=12') };
  const rounds = Array(RECORD_LIMITS.rounds).fill({ ...round, standIns: [...round.moves.keys()] });
  const longest = { ...record, rounds };
  expect(JSON.stringify(parseRecord(Buffer.from(formatRecord(longest))))).toBe(JSON.stringify(longest));
  expect(() => formatRecord({ ...record, rounds: [...rounds, round] })).toThrow(/250,000 moves/);
  expect(() => formatRecord({ ...record, rounds: [{ ...round, seed: 'é'.repeat(5_000_000) }] })).toThrow(/10 MB/);
});
