// Which of a room's results are the player's own. The server decides them, and nothing here does.
import type { RoomInfo, RoomState } from '@skiptable/online';
import type { Result as OwnResult } from '../../profile/results.ts';

export type Result = NonNullable<RoomInfo['results']>[number];

/** Where the player sits in a room, or used to. */
export type Place = Pick<RoomState, 'info' | 'seat'> & { readonly departure?: RoomState['departure'] | undefined };

/** How the room's present match was decided, if it has been. */
export const resultOf = ({ results, match }: RoomInfo) => results?.find((result) => result.match === match);

/** The player's seat in one of the room's matches, if that was theirs to win or lose. */
export function ownSeatIn({ info, seat, departure }: Place, match: number): number | null {
  if (seat !== null) return match >= (info.seats[seat]?.since ?? 1) ? seat : null;
  return departure && match >= departure.since && match <= departure.until ? departure.seat : null;
}

/** The player's own matches that have been decided, oldest first. One that they resigned is lost, though others play on. */
export function ownResults(place: Place): OwnResult[] {
  const { info, departure } = place;
  const forfeit = departure?.forfeited ? { match: departure.until, at: departure.at, won: false } : undefined;
  const decided = (info.results ?? []).flatMap(({ match, at, winners, absent }) => {
    const seat = ownSeatIn(place, match);
    const counts = seat !== null && !absent?.includes(seat) && match !== forfeit?.match;
    return counts ? { match, at, won: winners.includes(seat) } : [];
  });
  return [...decided, forfeit ?? []]
    .flat()
    .map(({ match, at, won }) => ({ id: `${info.id}/${match}`, at, won, met: 'online' }));
}
