import type { Colour, SkippityPosition } from '@skiptable/engine/skippity';
import type { Reason } from '../../../../games/reasons.ts';
import type { MessageKey } from '../../../../i18n/keys.ts';
import type { Coach, Comparison, Why } from '../../coach.ts';
import { phrase } from '../../phrase.ts';
import { AIMS } from './aims.ts';
import { countOf, lackedBy, summaryOf } from './turn-summary.ts';

/** Names their colour where they have but one. */
function skippers(taken: readonly Colour[]) {
  const [colour] = taken;
  const alike = colour && taken.every((one) => one === colour);
  return phrase(alike ? `analysis.skippers.${colour}` : 'analysis.skippers', { count: taken.length });
}

/** The first difference that holds, from the most telling on. */
function why({ view, names, ...moves }: Comparison<SkippityPosition>): Why {
  const [played, better] = [summaryOf(view, moves.played), summaryOf(view, moves.better)];
  const next = (view.turn + 1) % names.length;
  const [own = '', theirs = ''] = [view.captured[view.turn], view.captured[next]];
  const name = names[next] ?? '';
  const you = (key: MessageKey, params = {}) => phrase(key, { name, took: skippers(played.taken), ...params });
  const advise = (key: MessageKey, params = {}) =>
    phrase(key, { name, route: better.route, takes: skippers(better.taken), ...params });
  const [left, spared] = [played.leaves, better.leaves];

  // Only where a stand-in began the chain can a turn take nothing.
  if (played.taken.length === 0 || better.taken.length === 0) {
    return { played: you(played.taken.length === 0 ? 'analysis.why.stopped' : 'analysis.why.took'), needsReason: true };
  }
  if (better.winners?.join() === String(view.turn))
    return { played: you('analysis.why.took'), better: advise('analysis.better.wins') };
  if (played.winners && !played.winners.includes(view.turn))
    return { played: you('analysis.why.ended'), better: advise('analysis.better.takes') };

  if (spared.whole && left.longest.length > Math.max(1, spared.longest.length)) {
    const lacked = lackedBy(theirs).find((colour) => left.longest.includes(colour));
    const count = left.longest.length;
    const gift = lacked && skippers(left.longest.filter((colour) => colour === lacked));
    return {
      played: gift ? you('analysis.why.left-chain-with', { count, gift }) : you('analysis.why.left-chain', { count }),
      better: advise(spared.longest.length > 1 ? 'analysis.better.short-chain' : 'analysis.better.no-chain', {
        count: spared.longest.length,
      }),
    };
  }
  if (better.sets > played.sets) return { played: you('analysis.why.took'), better: advise('analysis.better.set') };
  if (spared.whole && left.completesSet && !spared.completesSet) {
    return { played: you('analysis.why.left-set'), better: advise('analysis.better.no-set') };
  }
  if (better.taken.length > played.taken.length)
    return { played: you('analysis.why.took-only'), better: advise('analysis.better.takes') };

  const gift = lackedBy(theirs).find((colour) => left.colours.has(colour) && !spared.colours.has(colour));
  if (spared.whole && gift) {
    return {
      played: you('analysis.why.left-colour', { gift: skippers([gift]) }),
      better: advise('analysis.better.no-colour'),
    };
  }
  const instead = better.taken.filter((colour) => !played.taken.includes(colour));
  const fewest = Math.min(...played.taken.map((colour) => countOf(own, colour)));
  const [scarce] = instead.toSorted((a, b) => countOf(own, a) - countOf(own, b));
  if (scarce && countOf(own, scarce) < fewest) {
    const params = { colour: phrase(`analysis.colour.${scarce}`), held: countOf(own, scarce) };
    return {
      played: you('analysis.why.took-spare', { held: fewest }),
      better: advise('analysis.better.scarce', params),
    };
  }
  const denied = instead.find((colour) => lackedBy(theirs).includes(colour));
  if (!denied) return { played: you('analysis.why.took'), better: advise('analysis.better.takes'), needsReason: true };
  return {
    played: you('analysis.why.took'),
    better: advise('analysis.better.denies', { colour: phrase(`analysis.colour.${denied}`) }),
  };
}

function aim({ code, params }: Reason, names: readonly string[]) {
  const key = AIMS[code];
  return key && phrase(key, { name: names[Number(params.seat)] ?? '' });
}

export const coach: Coach<SkippityPosition> = { costly: 7, asGood: 2, why, aim };
