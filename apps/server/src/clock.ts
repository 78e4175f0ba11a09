import type { Question } from './bot-worker.ts';
import { logFault } from './log.ts';
import { agenda, nextDeal, type Task } from './room/agenda.ts';
import type { RoomState } from './room/state.ts';
import type { Rooms } from './rooms.ts';
import type { Store } from './store/store.ts';

const SWEEP_MS = 1000;
/** The server that stored an entry acts on it at once. Others take it up only if that has not happened by then. */
const ORPHAN_MS = 2000;
/** After a restart, players get this long to reconnect before a bot stands in for any of them. */
const GRACE_MS = 10_000;

/** Does what rooms have on their agendas: bots' turns, turn times and deals. Two servers may both try; one is stored. */
export function startClock(rooms: Rooms, store: Store, think: (question: Question) => Promise<string[]>) {
  const born = Date.now();
  const timers = new Map<string, NodeJS.Timeout>();
  const attending = new Set<string>();
  let stopped = false;

  function dueAt(room: RoomState, task: Task) {
    return task.type === 'stand-in' ? Math.max(task.at, born + Math.min(GRACE_MS, room.turnSeconds * 1000)) : task.at;
  }

  function taskNow(room: RoomState): Task | null {
    const task = agenda(room);
    return task && !stopped && dueAt(room, task) <= Date.now() ? task : null;
  }

  async function playBot(id: string, room: RoomState, { seat, level }: Task & { type: 'think' }) {
    const { game, play, number } = room;
    const moves = await think({ game: game.id, view: game.view(play?.state, seat), level, seed: String(number) });
    let now = room;
    for (const [i, move] of moves.entries()) {
      // The plan lapses if anything else was played meanwhile, or the player has come back.
      const holds = (latest: RoomState) => latest.number === number + i && taskNow(latest)?.type === 'think';
      let made = false;
      now = await rooms.change(id, (latest) => {
        made = holds(latest);
        return made ? { type: 'move', move, byBot: true } : null;
      });
      if (!made) break;
    }
    return now;
  }

  function act(room: RoomState) {
    const task = taskNow(room);
    if (task?.type === 'stand-in') return { type: 'away', seat: task.seat } as const;
    return task?.type === 'deal' ? nextDeal(room) : null;
  }

  async function attend(id: string) {
    if (attending.has(id)) return;
    attending.add(id);
    try {
      let room = await rooms.read(id);
      for (let task = taskNow(room); task; task = taskNow(room)) {
        room = await (task.type === 'think' ? playBot(id, room, task) : rooms.change(id, act));
      }
      attending.delete(id);
      schedule(id, await rooms.read(id));
    } catch (error) {
      attending.delete(id);
      if (!stopped) logFault('task-failed')(error);
    }
  }

  function schedule(id: string, room: RoomState) {
    clearTimeout(timers.get(id));
    timers.delete(id);
    const task = agenda(room);
    if (!task || stopped) return;
    const wake = () => timers.delete(id) && attend(id);
    timers.set(id, setTimeout(wake, Math.max(0, dueAt(room, task) - Date.now())));
  }

  const sweep = setInterval(() => {
    rooms.forgetIdle();
    store.due(Date.now() - ORPHAN_MS).then((ids) => ids.forEach(attend), logFault('sweep-failed'));
  }, SWEEP_MS);

  function stop() {
    stopped = true;
    clearInterval(sweep);
    for (const timer of timers.values()) clearTimeout(timer);
  }

  return { schedule, stop };
}
