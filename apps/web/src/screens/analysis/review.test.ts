import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { lesson as cards } from '../../games/skip-bo/lesson.ts';
import { lesson as board } from '../../games/skippity/lesson.ts';
import { findSlips } from './review.ts';
import { timelineOf } from './timeline.ts';

/** Reviews the first seat of a lesson, with an expert who finds these losses, one for each question. */
async function review(game, { position, options = {}, steps, standIns }, losses, better = () => ['better']) {
  const rounds = [{ seed: '', first: 0, position, moves: steps.map(({ move }) => move), standIns }];
  const seats = [{ kind: 'human' }, { kind: 'easy' }];
  const timeline = timelineOf(game, { format: 1, game: game.id, options, seats, rounds });
  const [questions, progress] = [[], []];
  const ask = async (question) => ({ moves: better(question), loss: losses[questions.push(question) - 1] });
  const slips = await findSlips(game, timeline, 0, ask, (share) => progress.push(share));
  return { slips, questions, progress };
}

it('asks about each of the seat’s Skippity turns whole, and keeps the three worst, worst first', async () => {
  const { slips, questions, progress } = await review(skippity, board, [2, 9, 1, 5]);
  expect(questions.map(({ played }) => played)).toEqual([['c3-e3'], ['b6-d6', 'd6-d8'], ['f5-h5', 'end'], ['a9-c9']]);
  expect(progress).toEqual([0, 0.25, 0.5, 0.75]);
  expect(slips).toMatchObject([
    { turn: 2, index: 2, loss: 9 },
    { turn: 4, index: 8, loss: 5 },
    { turn: 1, index: 0, loss: 2 },
  ]);
});

it('finds no slip where nothing was lost, or where the expert plays the same', async () => {
  expect((await review(skippity, board, [0, undefined, 0, 0])).slips).toEqual([]);
  expect((await review(skippity, board, [1, 1, 1, 1], ({ played }) => played)).slips).toEqual([]);
});

it('splits a Skip-Bo turn where a card was turned up, and shows the expert no hidden card', async () => {
  const { questions } = await review(skipBo, cards, []);
  expect(questions.map(({ played }) => played.join(' '))).toEqual([
    'h1>b1 h2>b1 s>b1',
    'hW>b1 s>b1',
    'h11>d1',
    'd1>b2 s>b2',
  ]);
  expect(questions[0].view.players[0].stock).toEqual([null, null, 3]);
  for (const { view } of questions) expect([...view.draw, ...view.players[1].hand].filter(Boolean)).toEqual([]);
});

it('adds up the losses of a turn, and shows it at its worst decision', async () => {
  const { slips } = await review(skipBo, cards, [1, 3, 2, 5]);
  expect(slips).toMatchObject([
    { turn: 1, loss: 6, played: ['hW>b1', 's>b1'] },
    { turn: 2, loss: 5 },
  ]);
});

it.each([
  [
    'a whole turn',
    [0],
    [
      [2, 'b6-d6 d6-d8'],
      [3, 'f5-h5 end'],
      [4, 'a9-c9'],
    ],
  ],
  [
    'the end of a turn',
    [3],
    [
      [1, 'c3-e3'],
      [3, 'f5-h5 end'],
      [4, 'a9-c9'],
    ],
  ],
  [
    'the start of a turn',
    [0, 2],
    [
      [2, 'd6-d8'],
      [3, 'f5-h5 end'],
      [4, 'a9-c9'],
    ],
  ],
])('does not blame the player for %s that a stand-in played', async (_, standIns, theirs) => {
  const { slips } = await review(skippity, { ...board, standIns }, [4, 3, 2, 1]);
  expect(slips.map(({ turn, played }) => [turn, played.join(' ')])).toEqual(theirs);
});
