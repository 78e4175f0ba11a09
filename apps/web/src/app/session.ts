import { createTable, type Match, type Update } from '@skiptable/machines';
import { ask } from '../bots/ask.ts';
import { GAMES, tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { observable } from '../observable.ts';
import { play } from '../sound/synth.ts';
import { Director, type Showing } from '../table/director.ts';
import { autosave, overtaken } from './autosave.ts';
import { peopleIn } from './names.ts';
import { notifyFault, notifyUntilNextGame } from './notices.ts';
import { paceOf, wait } from './pace.ts';
import { settings } from './settings.ts';
import { sitting } from './sitting.ts';

/** How much faster the rest of a turn goes once the player has hurried it. */
const HASTE = 5;

export const director = new Director(() => paceOf(settings.get().speed));

/** How long the score screen counts, in milliseconds. */
export const tallyTime = () => (director.pace.calm ? 0 : 1100 * director.pace.time);

let hurriedSeat: number | null = null;

/** The viewer's seat is nearest. For a spectator it is that of the person who gets the device next. */
export function showingOf(match: Match, update: Update): Showing {
  const { game } = match;
  const people = peopleIn(match);
  const follows = game.hides ? (update.seat ?? people.find((seat) => seat >= update.turn)) : undefined;
  return { ui: tableGame(game.id), update, near: follows ?? people[0] ?? 0 };
}

export const table = createTable({
  games: GAMES.map(({ game }) => game),
  async think(request, signal): Promise<readonly string[]> {
    const now = sitting.get();
    if (now.kind !== 'lesson') return (await ask(request, signal)).moves;
    await wait(400 * director.pace.time, signal);
    return [now.lesson.steps[table.snapshot().update?.moves ?? 0]?.move ?? ''];
  },
  async animate(update, signal): Promise<void> {
    // The machine starts this before it publishes the match that the update belongs to.
    await Promise.resolve();
    const { match } = table.snapshot();
    if (!match || signal.aborted) return;
    const mover = update.last?.seat ?? null;
    if (mover !== hurriedSeat) hurriedSeat = null;
    signal.addEventListener('abort', async () => {
      // A pause ends an animation too. Which it was shows once the machine has settled.
      await Promise.resolve();
      if (mover !== null && match.movers[mover] !== 'person' && table.snapshot().phase !== 'paused')
        hurriedSeat = mover;
    });
    await director.animate(showingOf(match, update), signal, hurriedSeat === null ? 1 : HASTE);
  },
  tally({ outcome }, signal): Promise<void> {
    if (outcome?.winners.some((seat) => snapshot.get().match?.movers[seat] === 'person')) play({ name: 'win' });
    return wait(tallyTime(), signal);
  },
  save(record, update): void {
    if (overtaken(record.game)) queueMicrotask(yieldToOtherTab);
    else autosave(record, update);
  },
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

/** Leaves a match that another tab has taken further, so that neither writes over the other's moves. */
export function yieldToOtherTab() {
  const { match } = table.snapshot();
  if (!match || !overtaken(match.game.id)) return;
  table.send({ type: 'quit' });
  notifyUntilNextGame(() => t('notice.otherTab'));
}
