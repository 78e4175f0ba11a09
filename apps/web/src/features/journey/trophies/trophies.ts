import { OPPONENTS } from '@skiptable/engine';
import type { Finish } from '../../../app/session.ts';
import { partnerAt } from '../../../games/partners.ts';
import { appGame } from '../../../games/registry.ts';
import { STAGES } from '../../../profile/journey.ts';
import type { Profile } from '../../../profile/profile.ts';
import { fieldOf, tallyOf } from '../../../profile/statistics.ts';
import { solePerson } from '../../../ui/names.ts';
import { GAME_TROPHIES } from '../games.ts';
import type { Feats, Trophy } from '../trophy.ts';

/** Those that any game can win. */
const COMMON: readonly Trophy[] = [
  { id: 'firstWin', feat: 'wins', count: 1, emblem: 'paw' },
  { id: 'regular', feat: 'wins', count: 25, emblem: 'cup' },
  { id: 'champion', feat: 'wins', count: 100, emblem: 'crown' },
  { id: 'streak', feat: 'streak', count: 5, emblem: 'flame' },
  { id: 'week', feat: 'days', count: 7, emblem: 'calendar' },
  { id: 'crowd', feat: 'rivals', count: 3, emblem: 'crowd' },
  { id: 'owl', feat: 'owl', count: 1, emblem: 'owl' },
  { id: 'everybody', feat: 'beaten', count: OPPONENTS.length, emblem: 'medal' },
  { id: 'perfect', feat: 'perfect', count: 10, emblem: 'star' },
  { id: 'journey', feat: 'cleared', count: STAGES, emblem: 'flag' },
  { id: 'allStars', feat: 'stars', count: 3 * STAGES, emblem: 'moon' },
];

/** This build's trophies: the common ones, and then each game's. */
export const shelvesOf = ({ games }: Profile): { game?: string; trophies: readonly Trophy[] }[] => [
  { trophies: COMMON },
  ...games.flatMap(({ id }) => (GAME_TROPHIES[id] ? { game: id, trophies: GAME_TROPHIES[id].list } : [])),
];

export const allTrophies = (profile: Profile) => shelvesOf(profile).flatMap(({ trophies }) => trophies);

const sum = (counts: readonly number[]) => counts.reduce((a, b) => a + b, 0);

/** What the results and the stars prove. */
function proven(profile: Profile): Feats[] {
  const games = profile.games.map(({ id }) => {
    const progress = profile.of(id);
    return { id, ...progress, tallies: OPPONENTS.map(progress.statistics.against) };
  });
  const wins = OPPONENTS.map((_, i) => sum(games.map(({ tallies }) => tallies[i]?.won ?? 0)));
  const perfect = games.flatMap(({ journey }) => journey.marks()).filter((mark) => mark === 7).length;
  const family = games.flatMap(({ statistics }) => statistics.met('here'));
  const inOrder = [...games.flatMap(({ statistics }) => statistics.againstBots()), ...family].sort(
    (a, b) => a.at - b.at,
  );
  return [
    { wins: sum(wins) + tallyOf(family).won, streak: tallyOf(inOrder).longest },
    { beaten: wins.filter(Boolean).length, owl: wins.at(-1), perfect },
    ...games.flatMap(({ id, tallies, dailies, journey }): Feats[] => {
      const { won: cleared, stars } = journey.summary();
      const best = Math.max(...tallies.map((tally) => tally.best));
      return [{ cleared, stars, days: dailies.longestStreak() }, GAME_TROPHIES[id]?.provenBy?.(best) ?? {}];
    }),
  ];
}

/** What one person has done in a match against bots. Any other match proves nothing. */
function featsIn({ record, won }: Pick<Finish, 'record' | 'won'>): Feats {
  const seat = solePerson(record.seats);
  if (seat === null) return {};
  const { rivals } = fieldOf(record.seats, partnerAt(appGame(record.game), record, seat));
  return { ...GAME_TROPHIES[record.game]?.feats(record, seat), rivals: won ? rivals.length : 0 };
}

/** Of all these, the most of each feat that a trophy asks for. */
function mostOf(profile: Profile, all: readonly Feats[]): Record<string, number> {
  const most = allTrophies(profile).map(({ feat }) => [feat, Math.max(0, ...all.map((feats) => feats[feat] ?? 0))]);
  return Object.fromEntries(most.filter(([, count]) => count));
}

/** Only its moves tell of a match's feats, so they are stored while those are at hand. */
export const keepFeats = (finish: Finish, profile: Profile) => profile.feats.add(mostOf(profile, [featsIn(finish)]));

export const bestFeats = (profile: Profile) => mostOf(profile, [profile.feats.best(), ...proven(profile)]);

export function trophiesWon(profile: Profile): Trophy[] {
  const best = bestFeats(profile);
  return allTrophies(profile).filter(({ feat, count }) => (best[feat] ?? 0) >= count);
}
