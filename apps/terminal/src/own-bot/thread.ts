// Runs one seat's bot. Nothing of the game comes into this thread but that seat's views.
import { Console } from 'node:console';
import { register } from 'node:module';
import { Writable } from 'node:stream';
import { workerData } from 'node:worker_threads';
import type { Bot } from '@skiptable/engine';
import type { Answer, Question, Start } from './messages.ts';

const { url, game, port, bell }: Start = workerData;

function tell(answer: Answer) {
  port.postMessage(answer);
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}

const isBot = (value: unknown): value is Bot =>
  typeof value === 'object' &&
  value !== null &&
  'think' in value &&
  typeof value.think === 'function' &&
  'game' in value &&
  typeof value.game === 'string';

/** The default export, or else the one bot that the file has for this game. */
function findBot(exports: Record<string, unknown>): Bot {
  if (isBot(exports.default)) return exports.default;
  const bots = [...new Set(Object.values(exports).filter(isBot))];
  const fitting = bots.filter((bot) => bot.game === game);
  if (fitting.length > 1) throw new Error(`it exports several bots for ${game}: make one the default export`);
  const bot = fitting[0] ?? bots[0];
  if (bot) return bot;
  throw new Error(`it exports no bot: write export default { game: '${game}', *think(view, options) { … } }`);
}

function think(bot: Bot, { view, options }: Question) {
  const search = bot.think(view, options);
  if (typeof search?.next !== 'function' || !(Symbol.iterator in search)) {
    throw new TypeError('think is not a generator: write *think, with no async');
  }
  let step = search.next();
  while (!step.done) step = search.next();
  // Only the moves are sent, as the rest of a plan may hold what cannot cross to another thread.
  return { moves: step.value?.moves };
}

// A thread's own output waits for its event loop, so the last lines before a throw or a hang would be lost.
const output = new Writable({
  write(chunk, _, done) {
    tell({ type: 'printed', text: String(chunk) });
    done();
  },
});
globalThis.console = new Console(output);

register('./resolve.js', import.meta.url);
const bot = findBot(await import(url));
port.on('message', (question: Question) => {
  try {
    tell({ type: 'plan', plan: think(bot, question) });
  } catch (error) {
    tell({ type: 'threw', error });
  }
});
tell({ type: 'loaded', game: bot.game });
