// What a client makes of a piece of news, given the last that it took.
import type { Notices, RoomUpdate } from './protocol.ts';
import type { RoomState } from './room.ts';

type News = Notices['news'];

/** A point in a room's history. A server of the first release gives no stamps. */
export type Mark = Pick<News, 'seq' | 'stamp'>;

type Known = Pick<RoomState, 'info' | 'seat' | 'update' | 'setbacks' | 'deadline' | 'departure' | 'reserved'>;

export const isCurrent = (mark: Mark, news: News) => news.seq === mark.seq && news.stamp === mark.stamp;

export const follows = (mark: Mark, news: News) => news.seq === mark.seq + 1 && news.follows === mark.stamp;

/** The same change is told first to all spectators, and then to one who has just asked for a seat. */
export const isSamePlace = ({ seat, reserved }: Known, news: News) =>
  seat === news.seat && reserved === (news.reserved ?? null);

/** Compares two updates by the first of match, move and round in which they differ. */
const progress = (from: Known, match: number, to: RoomUpdate | null) =>
  match - from.info.match ||
  (to?.number ?? 0) - (from.update?.number ?? 0) ||
  (to?.round ?? 0) - (from.update?.round ?? 0);

/** The room after news that follows on, or that tells of the whole room. */
export function learn(known: Known, mark: Mark, news: News): Known {
  const { room: info = known.info, seat, msLeft, departure = null, reserved = null } = news;
  const told = info.match === 0 ? null : (news.update ?? known.update);
  const ahead = progress(known, info.match, told);
  const otherTable =
    ahead === 0 &&
    known.update &&
    seat === known.seat &&
    JSON.stringify(told?.view) !== JSON.stringify(known.update.view);
  const wentBack = (news.seq <= mark.seq && !isCurrent(mark, news)) || ahead < 0 || otherTable;
  const stands = ahead === 0 && !wentBack && seat === known.seat;
  return {
    info,
    seat,
    departure,
    reserved,
    update: stands && known.update ? known.update : told,
    setbacks: known.setbacks + (wentBack ? 1 : 0),
    deadline: msLeft === null ? null : Date.now() + msLeft,
  };
}
