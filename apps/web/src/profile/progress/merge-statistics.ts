import { NO_GAMES, RESULTS_KEPT, type Statistics } from '../statistics.ts';
import { newId } from '../storage.ts';

type Shares = NonNullable<Statistics['elsewhere']>;

const total = (shares: Shares, level: string, figure: 'played' | 'won') =>
  Object.values(shares).reduce((sum, share) => sum + (share[level]?.[figure] ?? 0), 0);

/** What each device has played, this one included. */
function sharesOf({ levels, elsewhere = {} }: Statistics, device: string): Shares {
  const own = Object.entries(levels).map(([level, tally]) => {
    const rest = (figure: 'played' | 'won') => Math.max(0, tally[figure] - total(elsewhere, level, figure));
    return [level, { played: rest('played'), won: rest('won') }];
  });
  return { ...elsewhere, [device]: Object.fromEntries(own) };
}

/** A device's count only grows, so the larger is the later. Each game counts once, whichever way round files are carried. */
export function mergeStatistics(stored: Statistics | null, theirs: Statistics): Statistics {
  const mine = stored ?? { format: 1, levels: {}, counted: [] };
  const device = mine.device ?? newId();
  const shares = sharesOf(mine, device);
  for (const [name, share] of Object.entries(sharesOf(theirs, theirs.device ?? 'unnamed'))) {
    const later = Object.entries(share).filter(([level, { played }]) => played > (shares[name]?.[level]?.played ?? 0));
    shares[name] = { ...shares[name], ...Object.fromEntries(later) };
  }

  const levels = Object.keys({ ...mine.levels, ...theirs.levels }).map((level) => {
    const [a = NO_GAMES, b = NO_GAMES] = [mine.levels[level], theirs.levels[level]];
    const [played, won] = [total(shares, level, 'played'), total(shares, level, 'won')];
    // The streak that runs on is theirs only if they know of every game.
    const { streak } = b.played === played && a.played < played ? b : a;
    return [level, { played, won, streak, longest: Math.max(a.longest, b.longest), best: Math.max(a.best, b.best) }];
  });
  const { [device]: _, ...elsewhere } = shares;
  const counted = [...theirs.counted.filter((id) => !mine.counted.includes(id)), ...mine.counted].slice(-40);
  const byTime = new Map([...(theirs.results ?? []), ...(mine.results ?? [])].map((result) => [result.at, result]));
  const results = byTime.size > 0 ? [...byTime.values()].sort((a, b) => a.at - b.at).slice(-RESULTS_KEPT) : undefined;
  return { format: 1, levels: Object.fromEntries(levels), results, counted, device, elsewhere };
}
