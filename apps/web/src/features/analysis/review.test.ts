import { planTurn } from '@skiptable/bots';
import { beginMatch, recordOf, takeMove } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { seats } from '../../../test/rig.js';
import games from '../../../test-data/short-games.json';
import { search } from '../../games/bots/search.ts';
import { bot as cardPlayer } from '../../games/skip-bo/bot.ts';
import { bot as boardPlayer } from '../../games/skippity/bot.ts';
import { COACHES } from './coaches.ts';
import { decisionsOf } from './decisions.ts';
import { chanceAt, reviewRound } from './review.ts';
import { replyTo } from './scene.ts';
import { roundsOf } from './timeline.ts';

const { skippity: board, 'skip-bo': cards } = games;

function roundOf(game, { position, options = {}, steps, standIns }) {
  const rounds = [{ seed: '', first: 0, position, moves: steps.map(({ move }) => move), standIns }];
  return roundsOf(game, { format: 1, game: game.id, options, seats: seats('human', 'easy'), rounds })[0];
}

async function read(game, timeline, ask, side = [0]) {
  const steps = [];
  for await (const step of reviewRound({ game, side, ask }, timeline, COACHES[game.id])) steps.push(step);
  return { ...steps.at(-1), steps };
}

/** A coach who finds the first seat's chance to be 60 at best, and these losses, one for each weighing. */
function scripted(losses, better = () => ['better']) {
  const questions = [];
  const shares = (points) => [points / 100, 1 - points / 100];
  async function ask(question) {
    const loss = question.played && (losses[questions.push(question) - 1] ?? 0);
    return { moves: better(question), chances: { plan: shares(60), played: shares(60 - loss) } };
  }
  return { ask, questions };
}

it('weighs each of the seat’s Skippity turns whole, and marks the costly ones as it goes', async () => {
  const { ask, questions } = scripted([2, 30, 4, 9]);
  const { faults, turns, points, steps, causes } = await read(skippity, roundOf(skippity, board), ask);
  expect(questions.map(({ played }) => played.join(' '))).toEqual(['c3-e3', 'b6-d6 d6-d8', 'f5-h5 end', 'a9-c9']);
  expect(faults).toMatchObject([
    { turn: 2, index: 2, best: 60, after: 30 },
    { turn: 4, index: 8, best: 60, after: 51 },
  ]);
  expect(turns).toEqual({ total: 4, found: 1 });
  expect(steps.map((step) => [step.progress, step.faults.length])).toEqual([
    [0, 0],
    [0.25, 1],
    [0.5, 1],
    [0.75, 2],
    [1, 2],
  ]);
  expect([2, 3, 4, 9].map((index) => chanceAt(points, index))).toEqual([60, 45, 30, 100]);
  expect(causes).toBeUndefined();
});

it('finds no fault with a chain in which a later hint went on otherwise than the first', async () => {
  const withLater = async (later) => {
    const hint = ({ view, played }) => (view.chain ? [later] : played.length > 1 ? [played[0], 'other'] : played);
    return (await read(skippity, roundOf(skippity, board), scripted([0, 30], hint).ask)).faults;
  };
  expect(await withLater('d6-d8')).toEqual([]);
  expect(await withLater('end')).toMatchObject([{ turn: 2 }]);
});

it('splits a Skip-Bo turn where a card was turned up, and shows the coach only the mover’s view', async () => {
  const { ask, questions } = scripted([]);
  await read(skipBo, roundOf(skipBo, cards), ask);
  const own = questions.filter(({ view }) => view.turn === 0);
  expect(own.map(({ played }) => played.join(' '))).toEqual(['h1>b1 h2>b1 s>b1', 'hW>b1 s>b1', 'h11>d1', 'd1>b2 s>b2']);
  expect(own[0].view.players[0].stock).toEqual([null, null, 3]);
  for (const { view } of own) expect([...view.draw, ...view.players[1].hand].filter(Boolean)).toEqual([]);
});

it('shows a Skip-Bo turn at its worst decision, and tells luck from each side’s choices', async () => {
  const { faults, causes } = await read(skipBo, roundOf(skipBo, cards), scripted([4, 9, 1, -5, 0]).ask);
  expect(faults).toMatchObject([{ turn: 1, played: ['hW>b1', 's>b1'], after: 51 }]);
  expect(causes).toEqual({ choices: -14, others: 5, luck: 59 });
});

it.each([
  ['a whole turn', [0], ['2 b6-d6 d6-d8', '3 f5-h5 end', '4 a9-c9']],
  ['the end of a turn', [3], ['1 c3-e3', '3 f5-h5 end', '4 a9-c9']],
  ['the start of a turn', [0, 2], ['2 d6-d8', '3 f5-h5 end', '4 a9-c9']],
])('does not blame the player for %s that a stand-in played', async (_, standIns, theirs) => {
  const { faults } = await read(skippity, roundOf(skippity, { ...board, standIns }), scripted([20, 20, 20, 20]).ask);
  expect(faults.map(({ turn, played }) => [turn, ...played].join(' '))).toEqual(theirs);
});

it('replays a turn together with the next seat’s answer', () => {
  const round = { game: skippity, timeline: roundOf(skippity, board), seat: 0 };
  const moves = board.steps.map(({ move }) => move);
  expect(replyTo(round, 2)).toEqual({ seat: 1, moves: moves.slice(2, 5) });
  expect(replyTo(round, 8)).toBeUndefined();
});

describe.each([
  [skippity, { ...boardPlayer, coachEffort: 0.004 }, { size: 8 }, 2],
  [skippity, { ...boardPlayer, coachEffort: 0.004 }, { size: 8 }, 3],
  [skipBo, cardPlayer, { rules: 'classic', stock: 10 }, 2],
  [skipBo, cardPlayer, { rules: 'classic', completed: 'restart', partners: true, stocks: [5, 5, 5, 5] }, 4],
])('the real coach at table %#', (game, player, options, players) => {
  const ask = (question) => search(player, question, new AbortController().signal);
  const side = options.partners ? [0, 2] : [0];
  const byMouse = (view) => planTurn(game, view, { skill: 1 }).map(game.formatMove);

  async function played(choose) {
    let match = beginMatch(game, { seats: seats('human', ...Array(players - 1).fill('easy')), options, seed: 'coach' });
    while (!match.outcome) {
      const seat = game.turn(match.state);
      const moves = await (seat === 0 ? choose : byMouse)(game.view(match.state, seat));
      for (const text of moves) match = takeMove(game, match, { seat, text });
    }
    return roundsOf(game, recordOf(match))[0];
  }

  it('finds no fault in a game played by hints, even with a new hint for each move', async () => {
    const timeline = await played(async (view) => (await ask({ game: game.id, view, coach: true })).moves.slice(0, 1));
    const { faults, turns, judged } = await read(game, timeline, ask, side);
    expect(judged.filter(({ best, after }) => best !== after)).toEqual([]);
    expect({ faults, found: turns.found }).toEqual({ faults: [], found: turns.total });
  });

  it('finds faults in careless play, and says why from the position', async () => {
    const timeline = await played(byMouse);
    const { faults, judged } = await read(game, timeline, ask, side);
    expect(judged).toHaveLength(decisionsOf(game, timeline).filter(({ seat }) => seat === 0).length);
    expect(faults).not.toEqual([]);
    for (const { index, played, coach } of faults) {
      const [view, names] = [game.view(timeline[index].state, 0), Array(players).fill('Wren')];
      expect(COACHES[game.id].why({ view, played, better: coach.moves, names }).played.key).toMatch(/^analysis.why\./);
    }
  });
});
