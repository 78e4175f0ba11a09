import fc from 'fast-check';
import { expect, it } from 'vitest';
import { afterSeek, afterWithdrawal, pairOf, unexpired } from './pairs.ts';

/** Seekers who each accept the last offer that they were told of. */
function queue() {
  const world = { pairs: [], now: 1, offers: {}, spares: 0 };
  world.ask = (key, { after = 0, accepts = true } = {}) => {
    world.now += after;
    const call = { key, offer: accepts ? world.offers[key] : undefined, newRoomId: `room ${world.spares++}` };
    world.pairs = afterSeek(unexpired(world.pairs, world.now), call, world.now);
    const pair = pairOf(world.pairs, key);
    if (pair.offered) world.offers[key] = pair.room;
    return pair;
  };
  world.sealed = () =>
    world.pairs.filter(({ sealed }) => sealed).map(({ seekers }) => seekers.map(({ key }) => key).join(''));
  return world;
}

it.each([
  ['two who both answer the offer', 'a b b a a', ['ab']],
  ['nobody with themselves', 'a a a a', []],
  ['nobody with one who has not answered', 'a b b b b', []],
  ['nobody with one who accepted and then fell silent', 'a b b a +2000 a', []],
  ['somebody anew when the other has gone', 'a b b +3000 b +1000 b c c b b', ['bc']],
  ['a third with a fourth', 'a b c d a b c d a b c d', ['ab', 'cd']],
])('pairs %s', (_, script, sealed) => {
  const world = queue();
  for (const step of script.split(' ')) {
    if (step.startsWith('+')) world.now += Number(step);
    else world.ask(step);
  }
  expect(world.sealed()).toEqual(sealed);
});

it.each([1, 2, 3, 50].flatMap((idlers) => [0, 700, 4300].map((later) => [idlers, later])))(
  'pairs two within seconds beside %i who keep asking and never accept, when the second comes %i ms later',
  (idlers, later) => {
    const world = queue();
    for (let ms = 0; ms <= later + 4000; ms += 50) {
      world.now += 50;
      for (let i = 0; i < idlers; i++) world.ask(`x${i}`, { accepts: false });
      if (ms % 250 === 0) world.ask('a');
      if (ms >= later && ms % 250 === 100) world.ask('b');
    }
    expect(world.sealed()).toEqual([expect.stringMatching(/^(ab|ba)$/)]);
  },
);

it('has nobody in two pairs, and never changes a sealed one, in any order of calls', () => {
  const step = fc.record({
    key: fc.constantFrom(...'abcde'),
    after: fc.constantFrom(0, 0, 100, 900),
    leaves: fc.nat(9),
  });
  const holds = (steps) => {
    const world = queue();
    for (const { key, after, leaves } of steps) {
      const sealed = unexpired(world.pairs, world.now + after).filter((pair) => pair.sealed);
      if (leaves === 0) world.pairs = afterWithdrawal(world.pairs, key);
      else world.ask(key, { after });
      const keys = world.pairs.flatMap(({ seekers }) => seekers.map((seeker) => seeker.key));
      expect(keys).toEqual([...new Set(keys)]);
      expect(world.pairs).toEqual(expect.arrayContaining(sealed));
      expect(world.pairs.filter(({ seekers }) => seekers.length !== 2 && !seekers[0].passedOver).length).toBeLessThan(
        2,
      );
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), holds), { seed: 16, numRuns: 60 });
});
