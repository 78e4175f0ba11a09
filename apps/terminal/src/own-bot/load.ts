import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Bot } from '@skiptable/engine';
import { beforeExit } from '../exit.ts';
import { markedEnvironment } from '../program/descendants.ts';
import type { Answer, Question, Start } from './messages.ts';

const LOAD_SECONDS = 20;
const WAIT_MS = 10;

/** Starts a file's thread. `hear` waits for its next answer, and yields meanwhile. */
function startThread(file: string, game: string, log: Writable) {
  const { env, killMarked } = markedEnvironment();
  const { port1: port, port2 } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(4));
  const workerData: Start = { url: pathToFileURL(file).href, game, port: port2, bell };
  const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData, env, transferList: [port2] });
  let death: { error: unknown } | undefined;
  worker.on('error', (error) => {
    death ??= { error };
  });
  worker.on('exit', (code) => {
    death ??= { error: new Error(`it exited with code ${code}`) };
  });
  // The program ends when the game does, whatever the bot is doing.
  worker.unref();

  function* hear() {
    for (; ; yield) {
      const rings = Atomics.load(bell, 0);
      const answer: Answer | undefined = receiveMessageOnPort(port)?.message;
      if (answer?.type === 'printed') log.write(answer.text);
      else if (answer?.type === 'threw') throw answer.error;
      else if (answer) return answer;
      else if (death) throw death.error;
      else Atomics.wait(bell, 0, rings, WAIT_MS);
    }
  }

  async function stop() {
    forget();
    void worker.terminate();
    killMarked();
  }
  const forget = beforeExit(stop);
  return { hear, ask: (question: Question) => port.postMessage(question), stop };
}

async function botIn({ hear, ask }: ReturnType<typeof startThread>, game: string): Promise<Bot> {
  const deadline = performance.now() + LOAD_SECONDS * 1000;
  const loading = hear();
  let step = loading.next();
  for (; !step.done; step = loading.next()) {
    if (performance.now() > deadline) throw new Error(`it was still running after ${LOAD_SECONDS} s`);
    await breathe();
  }
  return {
    game: step.value.type === 'loaded' ? step.value.game : game,
    *think(view, options) {
      ask({ view, options });
      const answer = yield* hear();
      return answer.type === 'plan' ? answer.plan : { moves: [] };
    },
  };
}

/** A failed import does not say where the syntax is wrong, but `node --check` starts with that. */
function whyNot(file: string, error: unknown): string {
  if (error instanceof Error && 'code' in error && error.code === 'ERR_UNKNOWN_FILE_EXTENSION') {
    return `this Node runs only JavaScript. Compile it, or seat its command after exec:`;
  }
  if (!(error instanceof SyntaxError)) return error instanceof Error ? error.message : String(error);
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: readFileSync(file) });
  const line = /^\[stdin\]:(\d+)/.exec(String(stderr))?.[1];
  return `${error.message}${line ? `, in line ${line}` : ''}`;
}

/**
 * The bot that a file exports. It runs in a thread of its own, so that it shares no memory with the table or with another
 * seat, and a hang in it is, out here, only a search that goes on yielding.
 */
export function loadBot({ name, file }: { name: string; file: string }, game: string, log: Writable) {
  const exists = statSync(file, { throwIfNoEntry: false })?.isFile();
  if (!exists) throw new Error(`${name} cannot be loaded: there is no file ${file}`);
  const thread = startThread(file, game, log);
  const loaded = botIn(thread, game).catch((cause) => {
    throw new Error(`${name} cannot be loaded: ${whyNot(file, cause)}`, { cause });
  });
  return { loaded, stop: thread.stop };
}
