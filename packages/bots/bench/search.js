import { planTurn } from '@skiptable/bots';
import { Budget } from '../dist/core/budget.js';
import { Turns } from '../dist/skippity/turns.js';
import { median, rounded, time } from './measure.js';

/** Bots do not report their nodes, so the method that each search calls for them is watched. */
const NODES = {
  skippity: { owner: Turns.prototype, method: 'undo', count: () => 1 },
  'skip-bo': { owner: Budget.prototype, method: 'spend', count: (tables) => tables },
};

/** About a dozen views, spread over a game between `medium` bots. */
function viewsOf(game, players) {
  const views = [];
  let { state } = game.setup({ players }, 'search');
  while (!game.outcome(state)) {
    const view = game.view(state, game.turn(state));
    views.push(view);
    for (const move of planTurn(game, view, { level: 'medium' })) state = game.play(state, move).state;
  }
  return views.filter((_, place) => place % Math.ceil(views.length / 12) === 0);
}

function countNodes({ owner, method, count }, job) {
  const original = owner[method];
  let nodes = 0;
  owner[method] = function (...given) {
    nodes += count(...given);
    return original.apply(this, given);
  };
  job();
  owner[method] = original;
  return nodes;
}

/** The searches on their fixed budgets. These repeat exactly, so one run is timed and another is counted. */
export function* searchSpeed(game) {
  const timed = [2, 4].flatMap((players) =>
    ['expert', 'hard'].map((level) => {
      const plans = viewsOf(game, players).map((view) => () => planTurn(game, view, { level }));
      return { players, level, plans, times: plans.map(time) };
    }),
  );
  for (const { players, level, plans, times } of timed) {
    const nodes = plans.reduce((sum, plan) => sum + countNodes(NODES[game.id], plan), 0);
    const rate = (1000 * nodes) / times.reduce((a, b) => a + b);
    const answers = `median answer ${rounded(median(times))} ms, slowest ${rounded(Math.max(...times))} ms`;
    yield `${level}, ${players} players: ${rounded(rate)} nodes a second; ${answers}`;
  }
}
