// What a finished match leaves in the profile. All of it is stored at once, and waits for no script.
import type { App } from '../app/app.ts';
import type { Finish } from '../app/session.ts';
import { partnerAt } from '../games/partners.ts';
import { appGame } from '../games/registry.ts';
import { peopleIn, solePerson } from '../ui/names.ts';
import { keepFinished } from './keep-finished.ts';

/** Lists the match on the table among the finished games, if somebody here has played in it. */
export function keepInHistory({ profile, session }: App, { record, outcome }: Finish) {
  const match = session.peek()?.snapshot.peek().match;
  const [seat, ...more] = match ? peopleIn(match) : [];
  if (seat !== undefined) keepFinished(profile, record, outcome, more.length === 0 ? seat : undefined);
}

/** Counts a match in the statistics, once for its `id`. One with a `handicap` says nothing of the player's strength. */
export function countInStatistics({ profile }: App, { record, standing }: Finish, id: string, handicap = false) {
  const partner = partnerAt(appGame(record.game), record, solePerson(record.seats) ?? 0);
  profile.of(record.game).statistics.count(id, record, standing, partner, handicap);
}

/** Lets every feature judge a match that counts. Call it last, once all else of the match is stored. */
export function giveAwards({ features, profile, session }: App, finish: Finish) {
  const won = features.all.flatMap(({ onResult }) => onResult?.(finish, profile) ?? []);
  const awards = session.peek()?.awards;
  if (awards) awards.value = won;
}
