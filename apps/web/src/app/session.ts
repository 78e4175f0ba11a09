import { type Choice, createTable, type Match, type Update } from '@skiptable/machines';
import { ask } from '../bots/ask.ts';
import { GAMES, tableGame } from '../games/registry.ts';
import { observable } from '../observable.ts';
import { Director, type Showing } from '../table/director.ts';
import { notifyFault } from './notices.ts';
import { wait } from './pace.ts';

/** How much faster the rest of a turn goes once the player has hurried it. */
const HASTE = 5;

export const director = new Director();

/** How long the score screen counts, in milliseconds. */
export const tallyTime = () => (director.pace.calm ? 0 : 1100 * director.pace.time);

let hurriedSeat: number | null = null;

/** The viewer's seat is nearest. For a spectator it is that of the person who gets the device next. */
function showingOf({ game, movers }: Match, update: Update): Showing {
  const people = movers.flatMap((mover, seat) => (mover === 'person' ? [seat] : []));
  const follows = game.hides ? (update.seat ?? people.find((seat) => seat >= update.turn)) : undefined;
  return { ui: tableGame(game.id), update, near: follows ?? people[0] ?? 0 };
}

export const table = createTable({
  games: GAMES.map(({ game }) => game),
  think: async (request, signal) => (await ask(request, signal)).moves,
  async animate(update, signal): Promise<void> {
    // The machine starts this before it publishes the match that the update belongs to.
    await Promise.resolve();
    const { match } = table.snapshot();
    if (!match || signal.aborted) return;
    const mover = update.last?.seat ?? null;
    if (mover !== hurriedSeat) hurriedSeat = null;
    signal.addEventListener('abort', () => {
      if (mover !== null && match.movers[mover] !== 'person') hurriedSeat = mover;
    });
    await director.animate(showingOf(match, update), signal, hurriedSeat === null ? 1 : HASTE);
  },
  tally: (_, signal) => wait(tallyTime(), signal),
});

export const snapshot = observable(table.snapshot());

table.subscribe((now) => {
  const before = snapshot.get();
  const { phase, match, update, fault } = now;
  if (match !== before.match) director.clear();
  if (match && update && phase !== 'dealing' && phase !== 'animating') director.settle(showingOf(match, update));
  if (fault && fault !== before.fault) notifyFault(fault);
  snapshot.set(now);
});

export function start(choice: Choice) {
  table.send({ type: 'resume' });
  table.send({ type: 'start', choice });
}

/** The same table, with a fresh deal. */
export function rematch() {
  const record = table.record();
  if (record) start({ game: record.game, seats: record.seats, options: { ...record.options }, target: record.target });
}
