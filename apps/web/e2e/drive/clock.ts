import type { Page } from '@playwright/test';
import type { Table } from './table.ts';

const START = Date.UTC(2030, 0, 1);
const HOUR = 3_600_000;

/** Gives the page a clock that `stopClock` can stop. Call it before the page loads. */
export const installClock = (page: Page) => page.clock.install({ time: START });

/** From here on an animation advances only when the test says so. */
export const stopClock = (page: Page) => page.clock.pauseAt(START + HOUR);

/** Steps a stopped clock through a phase, and gives what `look` saw at each step. */
export async function film<Seen>(table: Table, phase: string, stepMs: number, look: () => Promise<Seen>) {
  const frames: Seen[] = [];
  await table.phase(phase);
  while ((await table.root.getAttribute('data-phase')) === phase) {
    await table.page.clock.runFor(stepMs);
    frames.push(await look());
  }
  return frames;
}
