import { expect, it } from 'vitest';
import { sit } from '../../test/progress.js';
import { memoryStore, openApp } from '../../test/rig.js';
import released from '../../test-data/store-format-1.json';
import { afterQuestion, isQuestionDue } from '../app/question.ts';
import { gameOfSetup } from '../app/routes.ts';
import { showAll, showsAll } from '../features/home/newcomer.ts';
import { stageAt } from '../features/journey/stages.ts';
import { homeSetup } from '../games/line-up.ts';
import { appGame } from '../games/registry.ts';
import { isQuickPlayDue } from '../play/score/quick-play-offer.tsx';

const setupOf = ({ profile }, game) => homeSetup(appGame(game), profile);
const usualGame = (app, game) => gameOfSetup(game, setupOf(app, game));

function answering(rules) {
  const app = openApp();
  app.profile.of('skip-bo').experience.setAnswer(rules);
  return app;
}

it.each([
  ['skippity', { size: 8 }],
  ['skip-bo', { stock: 10 }],
])('the first three games of %s are short, and quick play is offered after them', (game, short) => {
  const app = openApp();
  for (const _ of [1, 2, 3]) {
    expect([setupOf(app, game).options, isQuickPlayDue(app.profile)]).toEqual([short, false]);
    sit(app, usualGame(app, game)).play(Infinity);
  }
  expect([setupOf(app, game).options, isQuickPlayDue(app.profile)]).toEqual([{}, true]);
  app.profile.settings.choose({ taps: 'two' });
  expect(isQuickPlayDue(app.profile)).toBe(false);
});

it('the home screen shows all once a game is finished, or it is asked to', () => {
  const [app, curious] = [openApp(), openApp()];
  const table = sit(app, usualGame(app, 'skippity')).play(4);
  expect(showsAll(app.profile)).toBe(false);
  table.play();
  showAll(curious.profile);
  expect([showsAll(app.profile), showsAll(curious.profile)]).toEqual([true, true]);
});

it('the rules are asked for until they are chosen, and only of somebody who has not played by their own', () => {
  const app = openApp();
  const [cards, board] = [usualGame(app, 'skip-bo'), usualGame(app, 'skippity')];
  expect(afterQuestion(app.profile, 'skip-bo', cards)).toEqual({ name: 'question', game: 'skip-bo', next: cards });
  expect(afterQuestion(app.profile, 'skippity', board)).toBe(board);
  sit(app, { name: 'daily', game: 'skip-bo', date: '2030-05-01' }).play();
  const others = [answering('open'), openApp(memoryStore(released))];
  expect([app, ...others].map(({ profile }) => isQuestionDue(profile, 'skip-bo'))).toEqual([true, false, false]);
});

it.each(['classic', 'open'])(
  '%s rules hold for free play and nine stages, and later ones say how they differ',
  (rules) => {
    const app = answering(rules);
    const stages = Array.from({ length: 30 }, (_, i) => stageAt(app.profile, 'skip-bo', i + 1));
    const isOwn = ({ deal }) => deal('').options.rules === rules && !deal('').options.completed;
    expect(setupOf(app, 'skip-bo').options).toEqual({ rules, stock: 10 });
    expect(stages.slice(0, 9).every(isOwn)).toBe(true);
    expect(stages.map(({ otherRules }) => otherRules.length === 0)).toEqual(stages.map(isOwn));
  },
);

it('rules that are set up later outrank the answer, and a stage that was begun keeps its own', () => {
  const app = answering('open');
  const route = { name: 'stage', game: 'skip-bo', stage: 1 };
  sit(app, route).play(1).leave();
  app.profile.of('skip-bo').setup.save({ ...setupOf(app, 'skip-bo'), options: { rules: 'classic' } });
  const twistsAt = (stage) => sit(app, { ...route, stage }).mode.attempt.stage.twists[0].key;
  expect([twistsAt(1), twistsAt(2)]).toEqual(['journey.twist.open', 'journey.twist.classic']);
});

it('a stage that is passed by opens the next, earns nothing, and stays passed in another tab', () => {
  const store = memoryStore();
  const { journey } = openApp(store).profile.of('skip-bo');
  journey.addMark(1, 1);
  journey.pass(2);
  expect(openApp(store).profile.of('skip-bo').journey.summary()).toMatchObject({ cleared: 2, won: 1, stars: 1 });
  journey.addMark(2, 3);
  expect(journey.summary()).toMatchObject({ cleared: 2, won: 2, stars: 3 });
});

it('the gentle daily deal is the same deal, has its own result, and keeps the streak', () => {
  const app = openApp();
  const { dailies } = app.profile.of('skippity');
  const deal = (date, gentle) => sit(app, { name: 'daily', game: 'skippity', date, gentle });
  deal('2030-04-30', false).play();
  const [usual, gentle] = [deal('2030-05-01', false).play(2).record(), deal('2030-05-01', true).play().record()];
  expect([gentle.rounds[0].seed, gentle.seats[1].skill]).toEqual([usual.rounds[0].seed, 3]);
  expect([dailies.state('2030-05-01').streak, dailies.longestStreak()]).toEqual([2, 2]);
  expect([dailies.resultOf({ date: '2030-05-01' }), dailies.isBegun({ date: '2030-05-01' })]).toEqual([
    undefined,
    true,
  ]);
  expect(deal('2030-05-01', false).record()).toEqual(usual);
});
