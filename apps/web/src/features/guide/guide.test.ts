import { describe, expect, it } from 'vitest';
import { memoryStore, openApp } from '../../../test/rig.js';
import released from '../../../test-data/store-format-1.json';
import { appGame } from '../../games/registry.ts';
import guide from './index.tsx';

describe.each(['skippity', 'skip-bo'])('the guided game of %s', (game) => {
  it('rewards within three moves, is won, and is neither told nor counted nor offered again', async () => {
    const app = openApp();
    const { mode } = await app.sitAt(guide.firstPlay(game, app.profile));
    const rewards = [];
    app.session.value.snapshot.subscribe(({ update }) => {
      if (update?.last && appGame(game).isBigMove(update)) rewards.push(update.moves);
    });
    for (let now = await app.phase('input'); now.phase === 'input'; now = app.now()) {
      await app.play(mode.script.steps[now.update.moves].move);
    }
    const { update } = await app.phase('over');
    expect([update.outcome.winners, update.moves]).toEqual([[0], mode.script.steps.length]);
    expect(rewards[0]).toBeLessThanOrEqual(3);
    expect(app.told.map(({ type }) => type)).toEqual(['ready']);
    expect([app.profile.of(game).experience.finished(), guide.firstPlay(game, app.profile)]).toEqual([0, undefined]);
  });

  it('is offered again to somebody who left it halfway', async () => {
    const app = openApp();
    const { mode } = await app.sitAt(guide.firstPlay(game, app.profile));
    await app.play(mode.script.steps[0].move);
    app.goHome();
    expect(guide.firstPlay(game, app.profile)).toEqual({ name: 'guide', game });
  });

  it('is not for somebody who played an earlier release', () => {
    expect(guide.firstPlay(game, openApp(memoryStore(released)).profile)).toBeUndefined();
  });
});
