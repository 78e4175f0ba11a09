import type { Profile } from './profile.ts';

/** Where the player stands with a day's deal. `other` is the date of another that was left unfinished. */
export function dailyState(profile: Profile, game: string, date: string) {
  const { saves, dailies } = profile.of(game);
  const unfinished = saves.unfinished().map((save) => save.date);
  const latest = saves.daily()?.date;
  return {
    done: Boolean(dailies.on(date)),
    begun: unfinished.includes(date),
    streak: dailies.streak(date, unfinished),
    other: latest === date ? undefined : latest,
  };
}
