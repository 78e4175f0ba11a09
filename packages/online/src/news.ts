// What a client makes of a piece of news, given the last that it took.
import type { Notices, RoomInfo, RoomUpdate } from './protocol.ts';

type News = Notices['news'];

/** A point in a room's history. A server of the first release gives no stamps. */
export type Mark = Pick<News, 'seq' | 'stamp'>;

interface Known {
  readonly info: RoomInfo;
  readonly seat: number | null;
  readonly update: RoomUpdate | null;
  readonly setbacks: number;
}

export const isCurrent = (mark: Mark, news: News) => news.seq === mark.seq && news.stamp === mark.stamp;

export const follows = (mark: Mark, news: News) => news.seq === mark.seq + 1 && news.follows === mark.stamp;

/** Compares two updates by the first of match, move and round in which they differ. */
const progress = (from: Known, match: number, to: RoomUpdate | null) =>
  match - from.info.match ||
  (to?.number ?? 0) - (from.update?.number ?? 0) ||
  (to?.round ?? 0) - (from.update?.round ?? 0);

/** The room after news that follows on, or that tells of the whole room. */
export function learn(known: Known, mark: Mark, news: News): Known & { readonly deadline: number | null } {
  const { room: info = known.info, seat, msLeft } = news;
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
    update: stands && known.update ? known.update : told,
    setbacks: known.setbacks + (wentBack ? 1 : 0),
    deadline: msLeft === null ? null : Date.now() + msLeft,
  };
}
