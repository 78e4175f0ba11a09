import { expect, it } from 'vitest';
import { shortName } from './report.ts';
import { readSeats } from './seat-arguments.ts';

it.each([
  ['exec:python3 bot.py,owl', ['python3 bot.py', 'expert']],
  ['human, EXEC: ./a ,exec:node b.js', ['human', './a', 'node b.js']],
  [`exec:a '1,2' "it's, \\"3,4" 5\\,6,easy`, [`a '1,2' "it's, \\"3,4" 5\\,6`, 'easy']],
  [`./it's mine.js,easy`, [`./it's mine.js`, 'easy']],
])('reads the seats %s', (list, seats) => {
  expect(readSeats(list).map(({ command, kind, name }) => command ?? kind ?? name)).toEqual(seats);
});

it.each([
  ['./b.py,owl', '--seats "exec:python3 ./b.py"'],
  ['B.PY', '--seats "exec:python3 B.PY"'],
  ['target/bot', '--seats exec:target/bot'],
  ['python3 b.py', '--seats "exec:python3 b.py"'],
  ['exec:a 1,2,owl', 'write that comma as \\,'],
  ["exec:a 'b,owl", 'a quote that is never closed'],
  ['exec:,owl', 'needs a command'],
  ['owl,', 'not ""'],
])('refuses the seats %s with the way out', (list, hint) => {
  expect(() => readSeats(list)).toThrow(hint);
});

it.each([
  ['./mine.js', './mine.js'],
  ['../some/long/way/to/mine.js', 'mine.js'],
  ['exec:python3.12 bots/deep.py --depth 3', 'deep.py --depth 3'],
  ['exec:./target/release/bot', 'bot'],
])('calls %s %s in a record or a room', (name, short) => {
  expect(shortName(name)).toBe(short);
});
