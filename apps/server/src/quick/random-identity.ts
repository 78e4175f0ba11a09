// What strangers see of each other. None of it is a client's own text.
import { randomInt } from 'node:crypto';
import type { Seat } from '@skiptable/engine';

/** Words that read alike in the game's languages, and that no pair of makes rude or like a bot's name. */
const FIRST = [
  'Turbo',
  'Disco',
  'Mega',
  'Mini',
  'Super',
  'Retro',
  'Polar',
  'Solar',
  'Lunar',
  'Samba',
  'Jazz',
  'Zigzag',
];
const SECOND = ['Mango', 'Kiwi', 'Pixel', 'Tango', 'Banjo', 'Cactus', 'Pretzel', 'Domino', 'Piano', 'Waffle', 'Comet'];
const NAMES = FIRST.flatMap((first) => SECOND.map((second) => `${first} ${second}`));
const FACES = ['cat', 'dog', 'bear', 'panda', 'pig', 'koala', 'penguin', 'lion'];

const anyOf = (all: readonly string[]) => all[randomInt(all.length)];

/** A name that none of the `others` has, and the `wanted` face if it is one that has a picture. */
export function randomIdentity(wanted: string | undefined, others: readonly Pick<Seat, 'name'>[]) {
  return {
    name: anyOf(NAMES.filter((name) => !others.some((other) => other.name === name))),
    face: FACES.find((face) => face === wanted) ?? anyOf(FACES),
  };
}
