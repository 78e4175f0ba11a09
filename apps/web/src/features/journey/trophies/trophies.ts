import { OPPONENTS } from '@skiptable/engine';
import type { Finish } from '../../../app/session.ts';
import { partnerAt } from '../../../games/partners.ts';
import { appGame } from '../../../games/registry.ts';
import { addTrophies, bestOf } from '../../../profile/achievements.ts';
import { STAGES } from '../../../profile/journey.ts';
import type { Profile } from '../../../profile/profile.ts';
import { fieldOf } from '../../../profile/statistics.ts';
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

/** What the statistics, the daily results and the stars prove, whenever they were stored. */
function proven(profile: Profile): Feats[] {
  const games = profile.games.map(({ id }) => ({ id, ...profile.of(id) }));
  const wins = OPPONENTS.map((opponent) => sum(games.map(({ statistics }) => statistics.against(opponent).won)));
  const perfect = games.flatMap(({ journey }) => journey.marks()).filter((mark) => mark === 7).length;
  const results = games.flatMap(({ statistics }) => statistics.dated()).sort((a, b) => a.at - b.at);
  const runs = results
    .map(({ won }) => won)
    .join('')
    .split('0');
  return [
    { wins: sum(wins), beaten: wins.filter(Boolean).length, owl: wins.at(-1), perfect },
    ...runs.map(({ length }) => ({ streak: length })),
    ...games.flatMap(({ id, statistics, dailies, journey }): Feats[] => {
      const { cleared, stars } = journey.summary();
      const tallies = OPPONENTS.map((opponent) => statistics.against(opponent));
      return [
        { cleared, stars },
        ...tallies.map(({ longest, best }) => ({ streak: longest, ...GAME_TROPHIES[id]?.provenBy?.(best) })),
        ...dailies.all().map(({ streak }) => ({ days: streak })),
      ];
    }),
  ];
}

/** What one person has done in a match against bots. Any other match proves nothing. */
export function featsIn({ record, won }: Pick<Finish, 'record' | 'won'>): Feats {
  const seat = solePerson(record.seats);
  if (seat === null) return {};
  const { rivals } = fieldOf(record.seats, partnerAt(appGame(record.game), record, seat));
  return { ...GAME_TROPHIES[record.game]?.feats(record, seat), rivals: won ? rivals.length : 0 };
}

/** The most of each feat that a trophy asks for. */
export function bestFeats(profile: Profile, more: Feats = {}): Record<string, number> {
  const best = bestOf(profile.trophies.load()?.best ?? {}, ...proven(profile), more);
  return bestOf(...allTrophies(profile).map(({ feat }) => ({ [feat]: best[feat] })));
}

/** Stores these feats with all that is proven otherwise, and returns the trophies that are new. */
export function award(profile: Profile, feats: Feats = {}): Trophy[] {
  const [best, known] = [bestFeats(profile, feats), profile.trophies.load()?.won ?? []];
  const fresh = allTrophies(profile).filter(({ id, feat, count }) => (best[feat] ?? 0) >= count && !known.includes(id));
  addTrophies(profile, { best, won: fresh.map(({ id }) => id) });
  return fresh;
}
