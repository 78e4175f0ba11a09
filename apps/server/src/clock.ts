import type { Question } from './bots/worker.ts';
import type { EventRunner } from './event/runner.ts';
import { codeOf, logError } from './log.ts';
import type { Change } from './room/entry.ts';
import { changeAtDeadline, nextDeal, nextTaskOrWarning, type Task } from './room/next-task.ts';
import { presenceChange } from './room/presence-change.ts';
import type { RoomState } from './room/state.ts';
import { isSlow, resumeAfterOutage } from './room/timing.ts';
import type { Rooms } from './rooms.ts';
import { type AwaitTurn, BACKGROUND } from './scheduler.ts';
import type { Health } from './store/health.ts';
import { eventOfLog, type Store } from './store/store.ts';

const SWEEP_MS = 1000;
/** The server that stored an entry acts on it at once. Others take it up only if that has not happened by then. */
const ORPHAN_MS = 2000;
/** A room that is still overdue after this many sweeps is left alone, but for one more try whenever a client asks. */
const MOST_TRIES = 5;
/** How many overdue rooms one sweep takes from the store, and how many of them it has open at a time. */
const BATCH = 1000;
const AT_ONCE = 8;

interface Dependencies {
  readonly rooms: Rooms;
  readonly store: Store & Health;
  readonly runner: EventRunner;
  readonly awaitTurn: AwaitTurn;
  think(question: Question, room: string): Promise<readonly string[]>;
  /** The seats that are connected, to any server. */
  connected(id: string): Promise<readonly number[]>;
}

/** Runs each room's next task: bots' turns, turn times, deals and reports to its event. Two servers may both try; one is stored. */
export function startClock({ rooms, store, runner, awaitTurn, think, connected }: Dependencies) {
  /** The rooms that this server is timing. During an outage they have no timer. */
  const timers = new Map<string, NodeJS.Timeout | undefined>();
  const running = new Set<string>();
  const tries = new Map<string, number>();
  let [stopped, sweeping] = [false, false];

  /** Nothing is due during an outage, since nobody can move. */
  const upSince = () => (stopped ? null : store.upSince());
  let lastUp = upSince();

  function taskNow(room: RoomState): Task | null {
    const task = nextTaskOrWarning(room);
    if (!task || upSince() === null) return null;
    return task.at <= Date.now() || resumeAfterOutage(room, upSince()) ? task : null;
  }

  async function playBot(id: string, room: RoomState, { seat, level, skill }: Task & { type: 'think' }) {
    const { game, play, number, seats } = room;
    const view = game.view(play?.state, seat);
    const moves = await think({ game: game.id, players: seats.length, view, level, skill, seed: String(number) }, id);
    if (moves.length === 0) throw new Error('The bot answered with no move');
    let now = room;
    for (const [i, move] of moves.entries()) {
      // The plan lapses if anything else was played meanwhile, or the player has come back.
      const holds = (latest: RoomState) => latest.number === number + i && taskNow(latest)?.type === 'think';
      let made = false;
      await awaitTurn('bots', BACKGROUND);
      now = await rooms.change(id, (latest) => {
        made = holds(latest);
        return made ? { type: 'move', seat, move, byBot: true } : null;
      });
      if (!made) break;
    }
    return now;
  }

  function act(room: RoomState, seats: readonly number[] | null): Change | null {
    const task = taskNow(room);
    const resume = resumeAfterOutage(room, upSince());
    if (!task || resume) return resume;
    if (task.type === 'think' || task.type === 'report') return null;
    if (task.at === 0) return nextDeal(room);
    // Time has run out for somebody. In a live room that counts only if it is known who is there.
    if (isSlow(room)) return changeAtDeadline(room, task);
    return seats && (presenceChange(room, seats) ?? changeAtDeadline(room, task));
  }

  async function perform(id: string, room: RoomState, task: Task) {
    if (task.type === 'think') return playBot(id, room, task);
    if (task.type === 'report') return runner.report(id, room);
    const seats = task.at > 0 && !isSlow(room) && !resumeAfterOutage(room, upSince()) ? await connected(id) : null;
    return rooms.change(id, (latest) => act(latest, seats));
  }

  async function runDueTasks(id: string, isBacklog = false) {
    if (running.has(id)) return;
    running.add(id);
    try {
      await (isBacklog ? awaitTurn('backlog', BACKGROUND) : awaitTurn('clock'));
      let room = await rooms.read(id);
      for (let task = taskNow(room); task; task = taskNow(room)) room = await perform(id, room, task);
      running.delete(id);
      schedule(id, await rooms.read(id));
    } catch (error) {
      running.delete(id);
      // The sweep takes it from here.
      clearTimeout(timers.get(id));
      timers.delete(id);
      if (upSince() !== null && codeOf(error) !== 'no-room') logError('task-failed')(error);
    }
  }

  function schedule(id: string, room: RoomState) {
    clearTimeout(timers.get(id));
    timers.delete(id);
    const task = nextTaskOrWarning(room);
    const isDue = taskNow(room) !== null;
    // A slow room's time is left to the sweep, so that it costs nothing here for as long as it waits.
    if (!task || (isSlow(room) && !isDue)) return;
    timers.set(id, upSince() === null ? undefined : setTimeout(runDueTasks, isDue ? 0 : task.at - Date.now(), id));
  }

  /** Says whether there may be more. */
  async function sweepBatch(): Promise<boolean> {
    const givenUp = [...tries.values()].filter((tried) => tried === MOST_TRIES).length;
    const due = new Set(await store.due(Date.now() - ORPHAN_MS, BATCH + givenUp));
    for (const id of tries.keys()) if (!due.has(id)) tries.delete(id);
    const line = due.values();
    let taken = 0;
    async function work() {
      for (const id of line) {
        const tried = tries.get(id) ?? 0;
        if (tried === MOST_TRIES || running.has(id) || upSince() === null) continue;
        tries.set(id, tried + 1);
        taken++;
        const event = eventOfLog(id);
        await (event === null
          ? rooms.inPassing(id, () => runDueTasks(id, true))
          : runner.runDueTasks(event).catch(logError('task-failed')));
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return taken > 0 && due.size === BATCH + givenUp;
  }

  async function sweep() {
    rooms.forgetIdle();
    const up = upSince();
    if (up === null) return;
    if (up !== lastUp) for (const id of [...timers.keys()]) void runDueTasks(id);
    lastUp = up;
    if (sweeping) return;
    sweeping = true;
    try {
      for (let more = true; more && upSince() !== null; ) more = await sweepBatch();
    } finally {
      sweeping = false;
    }
  }
  const ticking = setInterval(() => sweep().catch(logError('sweep-failed')), SWEEP_MS);

  /** Somebody is waiting in this room, so if it is overdue it does not wait for the sweep. */
  function runIfOverdue(id: string, room: RoomState) {
    const task = taskNow(room);
    if (task && Math.max(task.at, room.stamp) < Date.now() - ORPHAN_MS) void runDueTasks(id);
  }

  function stop() {
    stopped = true;
    clearInterval(ticking);
    for (const timer of timers.values()) clearTimeout(timer);
  }

  return { schedule, runIfOverdue, stop };
}

export type Clock = ReturnType<typeof startClock>;
