import { expect, it } from 'vitest';
import { markOf } from './lookalikes.ts';

const table = (code, day, hour) => ({ room: { code, opened: new Date(2026, 11, day, hour).getTime() } });

it('tells like tables apart by no more than it takes', () => {
  const all = [
    table('111111111', 1, 9),
    table('222222222', 2, 9),
    table('333333333', 2, 15),
    table('444444444', 2, 15),
  ];
  const others = (own) => all.filter((other) => other !== own);
  expect(all.map((own) => markOf(own, others(own), 'de'))).toEqual([
    '1. Dez.',
    '2. Dez., 9:00',
    '2. Dez. · #3333',
    '2. Dez. · #4444',
  ]);
  expect(markOf(all[0], [], 'de')).toBeUndefined();
});
