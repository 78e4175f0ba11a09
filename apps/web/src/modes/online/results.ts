import type { RoomInfo } from '@skiptable/online';
import type { OnlineResult } from '../../profile/online-results.ts';

/** How the room's present match was decided, if it has been. */
export const resultOf = ({ results, match }: RoomInfo) => results?.find((result) => result.match === match);

/** Whether the seat was already its present player's in that match. */
export const satIn = ({ seats }: RoomInfo, seat: number, match: number) => match >= (seats[seat]?.since ?? 1);

const idOf = ({ id }: RoomInfo, match: number) => `${id}/${match}`;

/** The decided matches that were this seat's to win or lose. */
export const resultsFor = (info: RoomInfo, seat: number): OnlineResult[] =>
  (info.results ?? [])
    .filter(({ match, absent }) => satIn(info, seat, match) && !absent?.includes(seat))
    .map(({ match, at, winners }) => ({ id: idOf(info, match), at, won: winners.includes(seat) }));

/** What resigning now counts as: a loss, if a match is under way. */
export const lossByResigning = (info: RoomInfo): OnlineResult[] =>
  info.match > 0 && !resultOf(info) ? [{ id: idOf(info, info.match), at: Date.now(), won: false }] : [];
