// The people whom a player has met online. The score against each is worked out from the meetings, and never counted.
import { newToken } from '@skiptable/online';
import * as v from 'valibot';
import type { Profile } from '../../../profile/profile.ts';
import { entry } from '../../../profile/store/entries.ts';
import { textOf } from '../../../profile/store/joins.ts';
import { turnSecondsIn } from '../../../remote/clock.ts';
import { planOf } from '../lobby/plan.ts';
import { ownSeatIn, type Place, resultOf } from '../results.ts';

/** A friend as they were last seen, with the table of that time. */
const LAST_SEEN = v.object({
  name: v.optional(v.string()),
  face: v.optional(v.string()),
  /** Where that was, and the person that the player was there. */
  room: v.optional(v.string()),
  knownAs: v.optional(v.string()),
  game: v.string(),
  turnSeconds: v.nullable(v.number()),
  options: v.record(v.string(), v.unknown()),
  target: v.optional(v.number()),
});

export interface Friend extends v.InferOutput<typeof LAST_SEEN> {
  readonly person: string;
  /** The player's wins and the friend's, in matches that one won and the other did not. */
  readonly won: number;
  readonly lost: number;
  readonly at: number;
}

/** Oldest first, which is the one that is used. Friends may know the player by any of them. */
export const identitiesOf = ({ storage, players }: Profile) =>
  [...storage.of(players.activeId.value, 'identity')]
    .sort(([a, one], [b, other]) => one.at - other.at || (a < b ? -1 : 1))
    .map(([secret]) => secret);

export const keepIdentity = (identity: string, { storage, players }: Profile) =>
  storage.put(players.activeId.value, 'identity', identity, { at: Date.now() });

export function ownIdentity(profile: Profile): string {
  const [identity = newToken()] = identitiesOf(profile);
  keepIdentity(identity, profile);
  return identity;
}

/** By person, those that have come since the player last forgot them. */
function meetingsByPerson({ storage, players, preferences }: Profile) {
  const byPerson = new Map<string, { room: string; at: number; outcome?: string | undefined }[]>();
  for (const [id, meeting] of storage.of(players.activeId.value, 'meeting')) {
    const [person = '', room = ''] = id.split('/');
    if (meeting.at <= Number(preferences.get(`forgotten/${person}`) ?? 0)) continue;
    if (!byPerson.has(person)) byPerson.set(person, []);
    byPerson.get(person)?.push({ ...meeting, room });
  }
  for (const meetings of byPerson.values()) meetings.sort((a, b) => b.at - a.at || (a.room < b.room ? -1 : 1));
  return byPerson;
}

/** The last to have been played come first. */
export function friendsOf(profile: Profile): Friend[] {
  const friends = [...meetingsByPerson(profile)].flatMap(([person, meetings]) => {
    const { success, output } = v.safeParse(LAST_SEEN, profile.preferences.get(`friend/${person}`));
    const count = (wanted: string) => meetings.filter(({ outcome }) => outcome === wanted).length;
    return success ? { ...output, person, won: count('won'), lost: count('lost'), at: meetings[0]?.at ?? 0 } : [];
  });
  return friends.sort((a, b) => b.at - a.at);
}

/** Nobody can invite a player who has no friends, so the server need not be asked about theirs. */
export const invitableIdentities = (profile: Profile) => (friendsOf(profile).length > 0 ? identitiesOf(profile) : []);

export function forgetFriend({ person, at }: Friend, { preferences }: Profile) {
  preferences.set({ [`forgotten/${person}`]: Math.max(Date.now(), at), [`friend/${person}`]: null });
}

function outcomeOf(winners: readonly number[], own: number, other: number) {
  if (winners.includes(own) === winners.includes(other)) return 'even';
  return winners.includes(own) ? 'won' : 'lost';
}

/** Each other person in each of the player's matches in a room, oldest first. The last may be under way. */
function meetingsIn(place: Place) {
  const { match, seats, results = [] } = place.info;
  const present = {
    match,
    at: Date.now(),
    winners: undefined,
    people: seats.map(({ person, since = 1 }) => (since <= match && person) || null),
    names: [],
  };
  return [...results, ...(match > 0 && !resultOf(place.info) ? [present] : [])].flatMap((one) => {
    const own = ownSeatIn(place, one.match);
    const { people = [], winners, at } = one;
    return people.flatMap((person, seat) => {
      if (own === null || !person || person === people[own]) return [];
      return {
        person,
        match: one.match,
        name: one.names[seat],
        knownAs: people[own] ?? undefined,
        at,
        outcome: winners && outcomeOf(winners, own, seat),
      } as const;
    });
  });
}

/** Keeps what the profile knows of the people in a room up to date. Strangers have no `person`. */
export function rememberPeople(place: Place, profile: Profile) {
  const { info } = place;
  const { storage, players, preferences } = profile;
  const met = meetingsIn(place);
  if (met.length === 0) return;
  storage.merge(
    met.map(({ person, match, at, outcome }) =>
      entry(players.activeId.value, 'meeting', `${person}/${info.id}/${match}`, { at, outcome }),
    ),
  );
  // The next table is for two, which the options of a larger one may not fit.
  const { options, target } = info.seats.length === 2 ? planOf(info) : { options: {}, target: info.target };
  const meetings = meetingsByPerson(profile);
  for (const [person, meeting] of new Map(met.map((one) => [one.person, one]))) {
    if (meetings.get(person)?.[0]?.room !== info.id) continue;
    const known = preferences.get(`friend/${person}`);
    const { name = meeting.name ?? undefined, face = v.is(LAST_SEEN, known) ? known.face : undefined } =
      info.seats.find((seat) => seat.person === person) ?? {};
    const seen = {
      name,
      face,
      room: info.id,
      knownAs: meeting.knownAs,
      game: info.game,
      turnSeconds: turnSecondsIn(info),
      options,
      target,
    };
    if (textOf(seen) !== textOf(known)) preferences.set({ [`friend/${person}`]: seen });
  }
}
