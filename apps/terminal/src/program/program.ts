// A running program that answers each line with one line. Anything else that it does is a failure.
import { type SpawnOptionsWithoutStdio, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { beforeExit } from '../exit.ts';
import { atMost, startTree } from './process-tree.ts';

/** How long a program has to end once its input has. */
const GRACE_MS = 1000;
/** How long its last output may take to arrive. */
const DRAIN_MS = 250;
const LONGEST_LINE = 1000;
const STDERR_KEPT = { characters: 2000, lines: 8 };
/** Node's timers take no more. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

export const ONLY_MOVES = 'Standard output is for the move alone: print anything else to standard error.';
const SHELL_CODES: Readonly<Record<number, string>> = {
  126: 'That code means that the file cannot be run: make it executable, or name its interpreter.',
  127: 'That code means that the command was not found.',
  0: 'It must go on reading lines until its input ends.',
};

/** What a program did wrong. The message is the rest of a sentence that starts with its name. */
export class ProgramError extends Error {
  /** Further lines for its author. */
  readonly notes: readonly string[];
  constructor(problem: string, notes: readonly string[]) {
    super(problem);
    this.notes = notes;
  }
}

export const quoted = (text: string) => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

export interface ProgramOptions {
  readonly folder: string;
  readonly limitMs: number;
  /** The time for its first answer does not run until this long after its start. */
  readonly startupMs: number;
  /** Where its standard error goes. */
  readonly log: Writable;
}

/**
 * Unlike some `sh`, bash gives its own place to a simple command, so that we see how that ends. With a socket for input, as
 * Node gives it, it would read `.bashrc`, which may print or undo a virtual environment.
 */
function spawnInShell(command: string, options: SpawnOptionsWithoutStdio) {
  if (existsSync('/bin/bash')) return spawn('/bin/bash', ['--norc', '-c', '--', command], options);
  return spawn(command, { ...options, shell: true });
}

export function startProgram(command: string, { folder, limitMs, startupMs, log }: ProgramOptions) {
  const { child, ended, ...tree } = startTree(({ env, ...options }) =>
    // Python would hold an answer back until its buffer was full.
    spawnInShell(command, { ...options, cwd: folder, env: { ...env, PYTHONUNBUFFERED: '1' } }),
  );
  const readyAt = performance.now() + startupMs;
  const closed = new Promise((resolve) => child.on('close', resolve));
  let [unread, stderr] = ['', ''];
  let sent: string | undefined;
  let answered: string | undefined;
  let waiting: { check(line: string): ProgramError | undefined; done(line: string): void } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let broken = false;
  let stopping: Promise<void> | undefined;
  let reject: (error: ProgramError) => void;
  /** Rejects at its first failure, whether or not it is being asked. */
  const failed = new Promise<never>((_, rejecting) => (reject = rejecting));
  failed.catch(() => {});

  function fail(problem: string, ...advice: string[]) {
    if (broken || stopping) return;
    broken = true;
    clearTimeout(timer);
    child.stdout.pause();
    const last = stderr.trimEnd().split(/\r?\n/).slice(-STDERR_KEPT.lines);
    const said = stderr.trim() ? ['The end of its standard error:', ...last.map((line) => `  ${line}`)] : [];
    reject(new ProgramError(problem, [...advice, ...said, ...(sent ? ['The last line sent to it:', sent] : [])]));
  }

  function failUnasked(text: string, answer = answered) {
    const what = text.trim() ? quoted(text.trim().split(/\r?\n/)[0] ?? '') : 'an empty line';
    const when = answer === undefined ? 'before it was asked' : `after its answer ${quoted(answer)}`;
    fail(`printed ${what} ${when}`, ONLY_MOVES);
  }

  function failLate() {
    const partial = unread.trim() && `It printed ${quoted(unread.trim())} with no newline after it.`;
    const isFirst = answered === undefined;
    fail(
      `gave no answer in ${limitMs / 1000} s${isFirst ? `, after ${startupMs / 1000} s to start up` : ''}`,
      partial || 'It must read one line at a time, and flush its output after each answer.',
      `If it needs longer, raise ${isFirst ? '--startup or ' : ''}--limit.`,
    );
  }

  function read(text: string) {
    if (!waiting) return failUnasked(text);
    unread += text;
    const end = unread.indexOf('\n');
    if (end < 0) {
      if (unread.length > LONGEST_LINE) fail(`printed a line that does not end: ${quoted(unread)}`, ONLY_MOVES);
      return;
    }
    const [line, rest] = [unread.slice(0, end).trim(), unread.slice(end + 1)];
    const wrong = waiting.check(line);
    if (wrong) return fail(wrong.message, ...wrong.notes);
    if (rest) return failUnasked(rest, line);
    clearTimeout(timer);
    waiting.done(line);
    [waiting, answered, unread] = [undefined, line, ''];
  }

  child.stdout.setEncoding('utf8').on('data', (text: string) => broken || stopping || read(text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT.characters);
  });
  child.stderr.pipe(log, { end: false });
  // One that has closed its input ends or runs out of time, which says more.
  child.stdin.on('error', () => {});
  child.stdout.on('end', async () => {
    await atMost(GRACE_MS, ended);
    if (child.exitCode === null && child.signalCode === null) fail('closed its standard output');
  });
  void ended.then(async (how) => {
    await atMost(DRAIN_MS, closed);
    const advice = SHELL_CODES[child.exitCode ?? -1];
    fail(how, ...(advice ? [advice] : []));
  });

  function send(line: string, check: (line: string) => ProgramError | undefined) {
    return new Promise<string>((done) => {
      if (stopping || broken) return;
      const startingMs = answered === undefined ? Math.max(0, readyAt - performance.now()) : 0;
      [sent, waiting] = [line, { check, done }];
      timer = setTimeout(failLate, Math.min(LONGEST_WAIT_MS, startingMs + limitMs));
      child.stdin.write(`${line}\n`);
    });
  }

  async function shutDown() {
    clearTimeout(timer);
    const isIdle = !broken && !waiting;
    if (isIdle) child.stdin.end();
    await tree.stop(isIdle ? GRACE_MS : 0);
    child.stdout.destroy();
    await atMost(DRAIN_MS, closed);
    child.stderr.unpipe(log).destroy();
    child.stdin.destroy();
    forget();
  }
  const stop = () => (stopping ??= shutDown());
  const forget = beforeExit(stop);

  let latest: Promise<unknown> = Promise.resolve();
  return {
    /** Sends a line, and gives the answer unless `check` finds fault with it. */
    ask(line: string, check: (line: string) => ProgramError | undefined): Promise<string> {
      // A room may move on and ask again while an answer is still due.
      const answer = Promise.race([latest.then(() => send(line, check)), failed]);
      latest = answer;
      return answer;
    },
    /** Rejects if it fails before it has been asked anything. */
    failedToStart: new Promise<never>((_, reject) => failed.catch((error) => sent === undefined && reject(error))),
    stop,
  };
}

export type Program = ReturnType<typeof startProgram>;
