import { effect, untracked } from '@preact/signals';
import type { RuleError } from '@skiptable/engine';
import type { Match, TableSnapshot, Update } from '@skiptable/machines';
import type { MountedTable, Showing } from '@skiptable/table';
import type { Animation, Session } from '../app/session.ts';
import { peopleIn } from '../ui/names.ts';

/** The viewer's seat is nearest. For a spectator it is that of the person who gets the device next. */
function nearSeat(match: Match, update: Update): number {
  const people = peopleIn(match);
  const follows = match.game.hides ? (update.seat ?? people.find((seat) => seat >= update.turn)) : undefined;
  return follows ?? people[0] ?? 0;
}

interface Options {
  explain(refusal: RuleError): string;
  /** The one move to offer, if there is a guide. */
  onlyMove?(update: Update): string | undefined;
  onFault(fault: unknown): void;
}

/** Keeps a table showing one match as the machine has it. Returns the way to stop. */
export function followMatch(
  table: Pick<MountedTable, 'show' | 'warn'>,
  { snapshot, animation }: Session,
  match: Match,
  { explain, onlyMove, onFault }: Options,
) {
  let started: Animation | null = null;
  /** What lies still on the table. */
  let resting: { update: Update; offered: boolean } | null = null;
  let explained = snapshot.peek().refusal;

  function showingOf(update: Update, offered: boolean): Showing {
    const only = onlyMove?.(update);
    const legal = offered ? update.legal.filter((move) => only === undefined || move === only) : [];
    return { ...update, events: [], legal, near: nearSeat(match, update) };
  }

  async function animate(due: Animation) {
    const { update } = due;
    [started, resting] = [due, null];
    await table.show({ ...showingOf(update, true), events: update.cause === 'jump' ? [] : update.events });
    if (started === due && !resting) resting = { update, offered: true };
  }

  function follow({ phase, update, refusal }: TableSnapshot, due: Animation | null) {
    if (!update) return;
    if (phase === 'dealing' || phase === 'animating') {
      if (due?.update === update && due !== started) due.done(animate(due));
      return;
    }
    const offered = phase === 'input' || update.legal.length === 0;
    if (resting?.update !== update || resting.offered !== offered) {
      resting = { update, offered };
      table.show(showingOf(update, offered)).catch(onFault);
    }
    if (refusal && refusal !== explained) table.warn(explain(refusal));
    explained = refusal;
  }

  return effect(() => {
    const [now, due] = [snapshot.value, animation.value];
    if (now.match === match) untracked(() => follow(now, due));
  });
}
