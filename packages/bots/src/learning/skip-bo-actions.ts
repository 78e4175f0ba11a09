import { cardOf, PILES, TOP, WILD } from '../skip-bo/search-view.ts';

const upTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);

/** Each source on each pile of a kind: `b` for building piles, `d` for discard piles. */
const onto = (kind: 'b' | 'd', sources: readonly string[]) =>
  sources.flatMap((source) => upTo(PILES).map((pile) => `${source}>${kind}${pile}`));

/** The moves that every rule allows come first, so that they are the same actions at every table. */
export function skipBoActions({ partners, opensAny }: { partners: boolean; opensAny: boolean }): string[] {
  const own = ['s', ...upTo(PILES).map((pile) => `d${pile}`)];
  const theirs = partners ? own.map((source) => `p${source}`) : [];
  const hand = upTo(WILD).map((rank) => `h${cardOf(rank)}`);
  const wildOpenings = opensAny ? onto('b', [...own, 'hW', ...theirs]) : [];
  return [
    ...onto('b', [...own, ...hand]),
    ...onto('d', hand),
    'end',
    ...onto('b', theirs),
    ...wildOpenings.flatMap((build) => upTo(TOP).map((number) => `${build}=${number}`)),
  ];
}
