import { computed, signal } from '@preact/signals';
import type { GameRecord } from '@skiptable/engine';
import { createTable, type Table, type TableSnapshot, type Update } from '@skiptable/machines';
import type { App } from '../app/app.ts';
import { type Animation, IN_PLAY, type Mode, type Session } from '../app/session.ts';
import { GAMES } from '../games/registry.ts';
import { wait } from '../ui/wait.ts';

const TALLY_MS = 1100;

/** How long the score screen counts, in milliseconds. */
export const tallyTime = ({ profile }: App) =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TALLY_MS * profile.settings.pace.value;

/** Runs a table machine for a mode. */
export function createSession<M extends Mode>(mode: M, app: App): Session<M> {
  const animation = signal<Animation | null>(null);
  const awards = signal<readonly string[]>([]);
  const held = computed(() => app.holds.value.length > 0);
  let stops: ((() => void) | undefined)[] = [];
  let [finished, ended] = [false, false];

  const isOurs = (seat: number) => table.snapshot().match?.movers[seat] === 'person';

  const allAwards = () => app.features.all.flatMap((feature) => feature.awards?.(app.profile) ?? []);

  function onFault(fault: unknown) {
    app.notices.addFault(fault);
    app.platform.tell({ type: 'error', code: 'fault', message: String(fault) });
  }

  function finish(record: GameRecord, { standing, cause }: Update) {
    const { outcome } = standing;
    // A reload on the score screen puts a match on the table that has already finished.
    const isReloaded = mode.pauses && cause === 'jump';
    if (!outcome || finished || isReloaded) return;
    finished = true;
    // Once the machine has published the move, so that nobody hears of the end before it.
    queueMicrotask(() => {
      if (ended) return;
      const result = { record, standing, outcome, won: outcome.winners.some(isOurs) };
      const had = allAwards();
      mode.finished?.(result);
      awards.value = allAwards().filter((id) => !had.includes(id));
      app.send({ type: 'finished', mode, ...result });
    });
  }

  const table: Table = createTable({
    games: GAMES.map(({ game }) => game),
    async think(request, stop) {
      const { update } = table.snapshot();
      return mode.think && update ? mode.think(update, stop) : (await app.askBot(request, stop)).moves;
    },
    animate: (update) =>
      new Promise<void>((done) => {
        animation.value = { update, done };
      }),
    tally({ outcome }, stop) {
      if (outcome?.winners.some(isOurs)) app.sound.play({ name: 'win' });
      return wait(tallyTime(app), stop);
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
    if (before.match && now.match !== before.match) {
      finished = false;
      app.send({ type: 'release', by: 'player' });
    }
    if (now.fault && now.fault !== before.fault) {
      onFault(now.fault);
      // A bot's fault has paused the table. The menu's Resume tries again.
      if (now.phase === 'paused') app.send({ type: 'pause' });
    }
    if (now.refusal && !now.match) {
      onFault(now.refusal);
      app.goHome();
    }
    obeyHolds();
  }

  return {
    mode,
    table,
    snapshot,
    animation,
    awards,
    begin() {
      stops = [table.subscribe(onChange), held.subscribe((on) => (on ? obeyHolds() : table.send({ type: 'resume' })))];
      stops.push(mode.start(table));
    },
    end() {
      ended = true;
      for (const stop of stops) stop?.();
      table.stop();
    },
  };
}
