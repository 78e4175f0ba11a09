import type { TableSnapshot } from '@skiptable/machines';
import { platform } from '#platform';
import { frozen } from './interruptions.ts';
import { snapshot, table } from './session.ts';
import { sitting } from './sitting.ts';

const AT_REST = ['home', 'paused', 'scoring', 'over'];

function tellMatch(before: TableSnapshot | null, { phase, match, update, fault }: TableSnapshot) {
  if (fault && fault !== before?.fault) platform.tell({ type: 'error', code: 'fault', message: String(fault) });
  if (!match || sitting.get().kind === 'lesson') return;
  if (match !== before?.match) {
    platform.tell({ type: 'gamestart', game: match.game.id, seats: match.seats, target: match.target ?? null });
  }
  if (update && !update.outcome && update.turn !== before?.update?.turn) {
    platform.tell({ type: 'turn', seat: update.turn, round: update.round });
  }
  const outcome = update?.standing.outcome;
  if (outcome && phase === 'over' && before?.phase !== 'over') {
    const won = outcome.winners.some((seat) => match.movers[seat] === 'person');
    platform.tell({ type: 'gameover', ...outcome, record: table.record(), won });
  }
}

/** Tells the place that the game is ready, and from then on what happens in it. */
export function tellHappenings() {
  let [before, touched, playing]: [TableSnapshot | null, boolean, boolean] = [null, false, false];

  function look() {
    const [earlier, now] = [before, snapshot.get()];
    before = now;
    const on = touched && !frozen.get() && !AT_REST.includes(now.phase);
    if (on !== playing) {
      playing = on;
      platform.tell({ type: 'playing', on });
    }
    tellMatch(earlier, now);
  }

  function onInput() {
    touched = true;
    look();
  }

  platform.tell({ type: 'ready' });
  look();
  snapshot.watch(look);
  frozen.watch(look);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, onInput, { capture: true, once: true });
}
