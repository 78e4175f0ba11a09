import { planTurn } from '@skiptable/bots';
import { replay } from '@skiptable/engine';
import { median, rounded, time } from './measure.js';

/** Picks from lists at random, the same way in every run. */
function picker() {
  let luck = 1;
  return (list) => {
    luck = (Math.imul(luck, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((luck / 2 ** 32) * list.length)];
  };
}

/** Plays a game at random, and counts its moves. */
function playAtRandom(game, seed, pick, beforeMove) {
  let played = 0;
  let { state } = game.setup({ players: 2 }, seed);
  for (let moves = game.legalMoves(state); moves.length > 0; moves = game.legalMoves(state)) {
    beforeMove?.(state, moves);
    state = game.play(state, pick(moves)).state;
    played++;
  }
  return played;
}

/** `legalMoves` and `play` in random two-player games, deals included: the median of five runs. */
export function movesASecond(game, beforeMove) {
  const pick = picker();
  const rates = Array.from({ length: 5 }, () => {
    let moves = 0;
    const ms = time(() => {
      for (let deal = 0; moves < 500_000; deal++) moves += playAtRandom(game, `deal ${deal}`, pick, beforeMove);
    });
    return (1000 * moves) / ms;
  });
  return median(rates);
}

export function* engineSpeed(game) {
  yield `${rounded(movesASecond(game))} moves a second`;
  yield `${rounded(sampleSpeed(game, picker()))} samples a second`;
}

/** `sample` of the mover's view at each of the first 60 moves of 20 such games, each time with a new seed. */
function sampleSpeed(game, pick) {
  const views = [];
  for (let deal = 0; deal < 20; deal++) {
    let { state } = game.setup({ players: 2 }, `deal ${deal}`);
    for (let moves = 0; moves < 60 && !game.outcome(state); moves++) {
      views.push(game.view(state, game.turn(state)));
      state = game.play(state, pick(game.legalMoves(state))).state;
    }
  }
  const samples = 100_000;
  const rates = Array.from({ length: 5 }, () => {
    const ms = time(() => {
      for (let i = 0; i < samples; i++) game.sample(views[i % views.length], `sample ${i}`);
    });
    return (1000 * samples) / ms;
  });
  return median(rates);
}

/** The first moves of a long match between `easy` bots. Random play would not do: its blocked rounds end a match. */
function recordOf(game, length) {
  const rounds = [];
  for (let left = length; left > 0; left -= rounds.at(-1).moves.length) {
    const seed = `round ${rounds.length}`;
    const moves = [];
    let { state } = game.setup({ players: 2 }, seed);
    while (!game.outcome(state)) {
      for (const move of planTurn(game, game.view(state, game.turn(state)), { level: 'easy' })) {
        state = game.play(state, move).state;
        moves.push(game.formatMove(move));
      }
    }
    rounds.push({ seed, first: 0, moves: moves.slice(0, left) });
  }
  const seats = [{ kind: 'human' }, { kind: 'human' }];
  return { format: 1, game: game.id, options: { players: 2 }, seats, target: 10_000, rounds };
}

/** A long record against one of half its length, replayed by turns: the medians of 101 replays. */
export function* replayTime(game) {
  if (!game.match) {
    yield 'has no matches, so no long records';
    return;
  }
  const records = [recordOf(game, 5000), recordOf(game, 2500)];
  const runs = Array.from({ length: 101 }, () => records.map((record) => time(() => replay(game, record))));
  const [long, short] = records.map((_, which) => median(runs.map((run) => run[which])));
  yield `5,000 moves in ${rounded(long)} ms, 2,500 in ${rounded(short)} ms: ${(long / short).toFixed(2)} times as long`;
}
