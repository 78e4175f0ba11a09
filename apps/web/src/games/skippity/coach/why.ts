import type { Colour, SkippityPosition } from '@skiptable/engine/skippity';
import type { Coach, Comparison, Why } from '../../coach/coach.ts';
import { type Key, phrase } from '../../coach/words/words.ts';
import { countOf, lackedBy, takingsOf } from './takings.ts';

/** Names their colour where they have but one. */
function skippers(taken: readonly Colour[]) {
  const [colour] = taken;
  const alike = colour && taken.every((one) => one === colour);
  return phrase(alike ? `skippers.${colour}` : 'skippers', { count: taken.length });
}

/** The first difference that holds, from the most telling on. */
function why({ view, names, ...moves }: Comparison<SkippityPosition>): Why {
  const [played, better] = [takingsOf(view, moves.played), takingsOf(view, moves.better)];
  const next = (view.turn + 1) % names.length;
  const [own = '', theirs = ''] = [view.captured[view.turn], view.captured[next]];
  const name = names[next] ?? '';
  const you = (key: Key, params = {}) => phrase(key, { name, took: skippers(played.taken), ...params });
  const coach = (key: Key, params = {}) =>
    phrase(key, { name, route: better.route, takes: skippers(better.taken), ...params });
  const [left, spared] = [played.leaves, better.leaves];

  // Only where a stand-in began the chain can a turn take nothing.
  if (played.taken.length === 0 || better.taken.length === 0) {
    return { played: you(played.taken.length === 0 ? 'why.stopped' : 'why.took'), needsReason: true };
  }
  if (better.winners?.join() === String(view.turn)) return { played: you('why.took'), better: coach('better.wins') };
  if (played.winners && !played.winners.includes(view.turn))
    return { played: you('why.ended'), better: coach('better.takes') };

  if (spared.whole && left.longest.length > Math.max(1, spared.longest.length)) {
    const lacked = lackedBy(theirs).find((colour) => left.longest.includes(colour));
    const count = left.longest.length;
    const gift = lacked && skippers(left.longest.filter((colour) => colour === lacked));
    return {
      played: gift ? you('why.left-chain-with', { count, gift }) : you('why.left-chain', { count }),
      better: coach(spared.longest.length > 1 ? 'better.short-chain' : 'better.no-chain', {
        count: spared.longest.length,
      }),
    };
  }
  if (better.sets > played.sets) return { played: you('why.took'), better: coach('better.set') };
  if (spared.whole && left.completesSet && !spared.completesSet) {
    return { played: you('why.left-set'), better: coach('better.no-set') };
  }
  if (better.taken.length > played.taken.length) return { played: you('why.took-only'), better: coach('better.takes') };

  const gift = lackedBy(theirs).find((colour) => left.colours.has(colour) && !spared.colours.has(colour));
  if (spared.whole && gift) {
    return { played: you('why.left-colour', { gift: skippers([gift]) }), better: coach('better.no-colour') };
  }
  const instead = better.taken.filter((colour) => !played.taken.includes(colour));
  const fewest = Math.min(...played.taken.map((colour) => countOf(own, colour)));
  const [scarce] = instead.toSorted((a, b) => countOf(own, a) - countOf(own, b));
  if (scarce && countOf(own, scarce) < fewest) {
    const params = { colour: phrase(`colour.${scarce}`), held: countOf(own, scarce) };
    return { played: you('why.took-spare', { held: fewest }), better: coach('better.scarce', params) };
  }
  const denied = instead.find((colour) => lackedBy(theirs).includes(colour));
  if (!denied) return { played: you('why.took'), better: coach('better.takes'), needsReason: true };
  return { played: you('why.took'), better: coach('better.denies', { colour: phrase(`colour.${denied}`) }) };
}

export const skippityCoach: Coach<SkippityPosition> = { costly: 7, asGood: 2, why };
