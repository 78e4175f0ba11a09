import type { RoomInfo } from '@skiptable/online';
import type { OnlineResult } from '../../profile/online-results.ts';

/** How the room's present match was decided, if it has been. */
export const resultOf = ({ results, match }: RoomInfo) => results?.find((result) => result.match === match);

/** The decided matches that were this seat's to win or lose. */
export const resultsFor = ({ id, seats, results = [] }: RoomInfo, seat: number): OnlineResult[] =>
  results
    .filter(({ match, absent }) => match >= (seats[seat]?.since ?? 1) && !absent?.includes(seat))
    .map(({ match, at, winners }) => ({ id: `${id}/${match}`, at, won: winners.includes(seat) }));

/** What resigning now counts as: a loss, if a match is under way. */
export const lossByResigning = (info: RoomInfo): OnlineResult[] =>
  info.match > 0 && !resultOf(info) ? [{ id: `${info.id}/${info.match}`, at: Date.now(), won: false }] : [];
