import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { encoding } from '@skiptable/bots/learning';
import { movesASecond } from './engine.js';
import { rounded } from './measure.js';

/** What a learning program needs before each move: the mover's view, its observation and the mask. */
function observer(game) {
  const { observe, mask } = encoding(game);
  return (state, moves) => {
    const seat = game.turn(state);
    return [observe(game.view(state, seat), seat), mask(moves.map(game.formatMove))];
  };
}

function fromPython(game, width, bare) {
  const script = fileURLToPath(new URL('learning.py', import.meta.url));
  const { status, stdout } = spawnSync('python3', ['-B', script, game.id, width], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return status === 0 ? against(Number(stdout), bare) : 'not measured: it needs python3 with NumPy';
}

const against = (rate, bare) => `${rounded(rate)} steps a second, ${(bare / rate).toFixed(1)} times the engine's time`;

/** The engine's random games, first bare, then with observations, and then from Python through `env`. */
export function* learningSpeed(game) {
  const bare = movesASecond(game);
  yield `the bare engine: ${rounded(bare)} moves a second`;
  yield `in Node: ${against(movesASecond(game, observer(game)), bare)}`;
  yield `from Python, 256 games at once: ${fromPython(game, 256, bare)}`;
  yield `from Python, one game: ${fromPython(game, 1, bare)}`;
}
