import { expect, it } from 'vitest';
import { memoryStore, openApp } from '../../../test/rig.js';

it.each(['skippity', 'skip-bo'])('the lesson of %s is won, and neither told, saved nor counted', async (game) => {
  const store = memoryStore();
  const app = openApp(store);
  app.open({ name: 'lesson', game });
  for (let now = await app.phase('input'); now.phase === 'input'; now = app.now()) {
    await app.play(app.session.value.mode.lesson.steps[now.update.moves].move);
  }
  expect((await app.phase('over')).update.outcome.winners).toEqual([0]);
  expect([app.told.map(({ type }) => type), store.texts.size]).toEqual([['ready'], 0]);
});
