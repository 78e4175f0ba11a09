import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { nearlyWon, openApp, saved, seats } from '../../test/rig.js';
import { stayAwake } from './stay-awake.ts';

it('keeps the screen on in play, and not at home, in a pause, while hidden or at the score', async () => {
  let locks = 0;
  function lockScreenOn() {
    locks++;
    return () => locks--;
  }
  const app = openApp(undefined, { lockScreenOn });
  const { record, last } = nearlyWon(skippity, { seats: seats('human', 'easy'), options: { size: 8 } });
  stayAwake(app);
  const held = [];
  for (const step of [
    () => {},
    () => app.sitAt(saved('a', record)).then(() => app.phase('input')),
    () => app.send({ type: 'pause' }),
    () => app.send({ type: 'resume' }),
    () => Object.assign(app.visible, { value: false }),
    () => Object.assign(app.visible, { value: true }),
    () => app.play(last),
  ]) {
    await step();
    held.push(locks);
  }
  expect(held).toEqual([0, 1, 0, 1, 0, 1, 0]);
});
