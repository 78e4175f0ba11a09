import { computed } from '@preact/signals';
import type { TableSnapshot } from '@skiptable/machines';
import type { WholeApp } from './create-app.ts';

const AT_REST = ['home', 'paused', 'scoring', 'over'];

/** Tells the place that the game is ready, and from then on what happens in it. */
export function tellHappenings({ platform, chart, sitting, frozen, touched }: WholeApp) {
  const announced = computed(() => (sitting.value?.mode.announced ? sitting.value.snapshot.value : null));
  const playing = computed(() => {
    const { phase = 'home', update } = sitting.value?.snapshot.value ?? {};
    return touched.value && !frozen.value && !AT_REST.includes(phase) && !update?.standing.outcome;
  });
  let before: TableSnapshot | null = null;
  /** A table may still be showing a room's earlier moves when the match is over. */
  let [over, wasPlaying] = [false, false];

  platform.tell({ type: 'ready' });
  playing.subscribe((on) => {
    if (on !== wasPlaying) platform.tell({ type: 'playing', on });
    wasPlaying = on;
  });
  announced.subscribe((now) => {
    const { match, update } = now ?? {};
    if (match && match !== before?.match) {
      [before, over] = [null, false];
      platform.tell({ type: 'gamestart', game: match.game.id, seats: match.seats, target: match.target ?? null });
    }
    if (update && !update.outcome && !over && update.turn !== before?.update?.turn) {
      platform.tell({ type: 'turn', seat: update.turn, round: update.round });
    }
    before = now;
  });
  chart.on('finished', ({ mode, outcome, record, won }) => {
    over = true;
    if (mode.announced) platform.tell({ type: 'gameover', ...outcome, record, won });
  });
}
