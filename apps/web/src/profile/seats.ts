import type { Fields } from './kinds.ts';
import { textOf, timeAfter } from './store/joins.ts';
import type { Storage } from './store/storage.ts';

type Note = Omit<Fields<'seat'>, 'at'>;

/** A seat outranks a watcher's place, and one that is listed outranks one that is not. */
const rank = ({ held, closed }: Note) => (held ? 2 : 0) + (closed ? 0 : 1);

/** A player's tokens for online rooms, with what is known of each. */
export function createSeats(storage: Storage, player: string) {
  /** For each room, the token to use there. */
  function best() {
    const all = [...storage.of(player, 'seat')].map(([id, { at, held, playing, seen, shows, closed }]) => {
      const [room = '', token = ''] = id.split('/');
      return { id, room, token, at, note: { held, playing, seen, shows, closed } };
    });
    all.sort((a, b) => rank(a.note) - rank(b.note) || a.at - b.at || (a.id < b.id ? -1 : 1));
    return new Map(all.map((seat) => [seat.room, seat]));
  }

  function keepToken(room: string, token: string, note: Note = { held: true }) {
    storage.put(player, 'seat', `${room}/${token}`, { ...note, at: timeAfter(best().get(room)?.at) });
  }

  function note(room: string, change: Note) {
    const seat = best().get(room);
    const after = { ...seat?.note, ...change };
    if (seat && textOf(after) !== textOf(seat.note)) keepToken(room, seat.token, after);
  }

  return {
    keepToken,
    note,
    tokenFor: (room: string) => best().get(room)?.token,
    noteOn: (room: string): Note => best().get(room)?.note ?? {},
    /** The seats that may still be held. */
    listed: () =>
      [...best().values()]
        .flatMap(({ room, token, note }) => (note.closed ? [] : { room, token }))
        .sort((a, b) => (a.room < b.room ? -1 : 1)),
    /** The room has expired, or the seat is no longer this player's. */
    markGone: (room: string) => note(room, { closed: true, held: false, playing: false }),
  };
}
