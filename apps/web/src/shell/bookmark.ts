// An embedded table cannot tell a reload of its host page from a visit, so it always returns to its unfinished game.
import { computed, effect, untracked } from '@preact/signals';
import { dailyId } from '../modes/daily/daily.tsx';
import { stageTicket, type Ticket, ticketTo } from '../modes/mode.ts';
import type { Bookmark } from '../profile/bookmarks.ts';
import type { Profile } from '../profile/profile.ts';
import type { Save } from '../profile/saves.ts';
import { gameIn } from './address.ts';
import type { WholeApp } from './create-app.ts';

/** How long a table returns to a room that has no match under way: a lobby, or a final score. */
const LINGER_MS = 3_600_000;

const stageId = (stage: number) => `stage/${stage}`;

/** What this table was playing, if it is still to finish. `game` is the one that its address asks for. */
export function bookmarked(profile: Profile, search: string, game: string | undefined): Ticket | undefined {
  const { bookmarks, games, tokens } = profile;
  const mark = bookmarks.at(gameIn(search));
  if (mark?.room) {
    const unfinished = tokens.unfinishedRoom() === mark.room;
    // A room that could not be reached has sent the player home, and must not make way for a new one.
    const stays = mark.open
      ? unfinished || Date.now() - mark.time < LINGER_MS
      : unfinished && new URLSearchParams(search).has('room');
    return stays ? { mode: 'online', room: mark.room, byLink: true } : undefined;
  }
  const tries = games.flatMap(({ id }) => profile.of(id).journey.tries());
  const atStage = tries.find(
    ({ stage, record }) => mark?.open && mark.game === record.game && mark.id === stageId(stage),
  );
  if (atStage) return stageTicket(atStage.record.game, atStage.stage);
  const saves = games.flatMap(({ id }) => profile.of(id).saves.unfinished());
  const isMarked = ({ id, record }: Save) =>
    id === mark?.id && record.game === mark.game && (mark.open || mark.game === game);
  /** The element began it, with these attributes, in a release that had no bookmarks. */
  const isOlder = ({ id, link = '' }: Save) =>
    new URLSearchParams(link).has('origin') && gameIn(link) === gameIn(search) && !bookmarks.holderOf(id);
  const save = saves.find(mark ? isMarked : isOlder);
  return save && ticketTo(save);
}

function placeOf(ticket: Ticket): Pick<Bookmark, 'game' | 'id' | 'room'> | undefined {
  if ('room' in ticket) return { room: ticket.room };
  if ('stage' in ticket) return { game: ticket.road, id: stageId(ticket.stage) };
  if ('save' in ticket) return { game: ticket.save.record.game, id: ticket.save.id };
  return 'date' in ticket ? { game: ticket.game, id: dailyId(ticket.date) } : undefined;
}

/** Keeps this table's bookmark at whatever it plays. */
export function keepBookmark({ profile: { bookmarks }, sitting }: WholeApp, search: string) {
  const link = gameIn(search);
  const match = computed(() => sitting.value?.snapshot.value.match);
  const over = computed(() => Boolean(sitting.value?.snapshot.value.update?.standing.outcome));
  let noted = '';
  effect(() => {
    const { mode, table } = sitting.value ?? {};
    const ticket = mode?.ticket(match.value && table ? table.record() : null);
    const place = ticket && placeOf(ticket);
    const now = JSON.stringify([place, over.value]);
    if (now === noted) return;
    noted = now;
    untracked(() => {
      const mark = place ?? bookmarks.at(link);
      if (mark) bookmarks.put({ ...mark, link, open: place !== undefined, time: Date.now() });
    });
  });
}
