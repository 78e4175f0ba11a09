import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameRecord } from '@skiptable/engine';
import { createTable, type Table, type TableSnapshot, type Update } from '@skiptable/machines';
import { GAMES } from '../games/registry.ts';
import { wait } from '../kit/wait.ts';
import type { Mode } from '../modes/mode.ts';
import type { Animation, App, Sitting } from '../screens/app.ts';
import type { SittingEvent } from './chart.ts';

interface Surroundings extends Pick<App, 'ask' | 'tallyTime' | 'goHome'> {
  readonly sound: Pick<App['sound'], 'play'>;
  readonly held: ReadonlySignal<boolean>;
  tell(event: SittingEvent | { readonly type: 'pause' }): void;
  onFault(fault: unknown): void;
}

const IN_PLAY = ['dealing', 'input', 'thinking', 'waiting', 'animating', 'handover'];

/** Runs a table machine for a mode. Nothing happens before `begin`, or after `end`. */
export function createSitting(mode: Mode, around: Surroundings): Sitting & { begin(): void; end(): void } {
  const { ask, sound, held, tell, onFault } = around;
  const animation = signal<Animation | null>(null);
  let stops: ((() => void) | undefined)[] = [];
  let [finished, ended] = [false, false];

  const isOurs = (seat: number) => table.snapshot().match?.movers[seat] === 'person';

  function finish(record: GameRecord, { standing }: Update) {
    const { outcome } = standing;
    if (!outcome || finished) return;
    finished = true;
    // Once the machine has published the move, so that nobody hears of the end before it.
    queueMicrotask(() => {
      if (!ended) tell({ type: 'finished', mode, record, standing, outcome, won: outcome.winners.some(isOurs) });
    });
  }

  const table: Table = createTable({
    games: GAMES.map(({ game }) => game),
    async think(request, stop) {
      const { update } = table.snapshot();
      return mode.think && update ? mode.think(update, stop) : (await ask(request, stop)).moves;
    },
    animate: (update) =>
      new Promise<void>((done) => {
        animation.value = { update, done };
      }),
    tally({ outcome }, stop) {
      if (outcome?.winners.some(isOurs)) sound.play({ name: 'win' });
      return wait(around.tallyTime(), stop);
    },
    save(record, update) {
      mode.save?.(record, update);
      finish(record, update);
    },
  });
  const snapshot = signal(table.snapshot());

  /** Called at every change, so that a round or a match that begins under a hold is held too. */
  function obeyHolds() {
    const { phase } = table.snapshot();
    if (mode.pauses && held.peek() && IN_PLAY.includes(phase)) table.send({ type: 'pause' });
  }

  function onChange(now: TableSnapshot) {
    const before = snapshot.peek();
    snapshot.value = now;
    if (now.match !== before.match) {
      if (before.match) finished = false;
      tell({ type: now.match ? 'dealt' : 'cleared' });
    }
    if (now.fault && now.fault !== before.fault) {
      onFault(now.fault);
      // A bot's fault has paused the table. The menu's Resume tries again.
      if (now.phase === 'paused') tell({ type: 'pause' });
    }
    if (now.refusal && !now.match) {
      onFault(now.refusal);
      around.goHome();
    }
    obeyHolds();
  }

  return {
    mode,
    table,
    snapshot,
    animation,
    begin() {
      stops = [table.subscribe(onChange), held.subscribe((on) => (on ? obeyHolds() : table.send({ type: 'resume' })))];
      stops.push(mode.sit(table));
    },
    end() {
      ended = true;
      for (const stop of stops) stop?.();
      table.stop();
    },
  };
}
