import type { Question } from './bots/worker.ts';
import { codeOf, logFault } from './log.ts';
import { agenda, nextDeal, type Task } from './room/agenda.ts';
import { attendance } from './room/attendance.ts';
import type { Change } from './room/entry.ts';
import type { RoomState } from './room/state.ts';
import { resumption } from './room/timing.ts';
import type { Rooms } from './rooms.ts';
import type { Health } from './store/health.ts';
import type { Store } from './store/store.ts';

const SWEEP_MS = 1000;
/** The server that stored an entry acts on it at once. Others take it up only if that has not happened by then. */
const ORPHAN_MS = 2000;
/** A room that is still overdue after this many sweeps is left alone, but for one more try whenever a client asks. */
const MOST_TRIES = 5;

interface Means {
  readonly rooms: Rooms;
  readonly store: Store & Health;
  think(question: Question): Promise<readonly string[]>;
  /** The seats that are connected, to any server. */
  connected(id: string): Promise<readonly number[]>;
}

/** Does what rooms have on their agendas: bots' turns, turn times and deals. Two servers may both try; one is stored. */
export function startClock({ rooms, store, think, connected }: Means) {
  /** The rooms that this server is timing. During an outage they have no timer. */
  const timers = new Map<string, NodeJS.Timeout | undefined>();
  const attending = new Set<string>();
  const tries = new Map<string, number>();
  let stopped = false;

  /** Nothing is due during an outage, since nobody can move. */
  const upSince = () => (stopped ? null : store.upSince());
  let lastUp = upSince();

  function taskNow(room: RoomState): Task | null {
    const task = agenda(room);
    if (!task || upSince() === null) return null;
    return task.at <= Date.now() || resumption(room, upSince()) ? task : null;
  }

  async function playBot(id: string, room: RoomState, { seat, level, skill }: Task & { type: 'think' }) {
    const { game, play, number, seats } = room;
    const view = game.view(play?.state, seat);
    const moves = await think({ game: game.id, players: seats.length, view, level, skill, seed: String(number) });
    if (moves.length === 0) throw new Error('The bot answered with no move');
    let now = room;
    for (const [i, move] of moves.entries()) {
      // The plan lapses if anything else was played meanwhile, or the player has come back.
      const holds = (latest: RoomState) => latest.number === number + i && taskNow(latest)?.type === 'think';
      let made = false;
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
    const resume = resumption(room, upSince());
    if (!task || resume) return resume;
    if (task.type === 'think') return null;
    if (task.at === 0) return nextDeal(room);
    // Time has run out for somebody. That counts only if it is known who is there.
    const instead = seats && attendance(room, seats);
    if (!seats || instead) return instead;
    return task.type === 'deal'
      ? nextDeal(room)
      : { type: task.type === 'stand-in' ? 'away' : 'host', seat: task.seat };
  }

  async function perform(id: string, room: RoomState, task: Task) {
    if (task.type === 'think') return playBot(id, room, task);
    const seats = task.at > 0 && !resumption(room, upSince()) ? await connected(id) : null;
    return rooms.change(id, (latest) => act(latest, seats));
  }

  async function attend(id: string) {
    if (attending.has(id)) return;
    attending.add(id);
    try {
      let room = await rooms.read(id);
      for (let task = taskNow(room); task; task = taskNow(room)) room = await perform(id, room, task);
      attending.delete(id);
      schedule(id, await rooms.read(id));
    } catch (error) {
      attending.delete(id);
      // The sweep takes it from here.
      clearTimeout(timers.get(id));
      timers.delete(id);
      if (upSince() !== null && codeOf(error) !== 'no-room') logFault('task-failed')(error);
    }
  }

  function schedule(id: string, room: RoomState) {
    clearTimeout(timers.get(id));
    timers.delete(id);
    const task = agenda(room);
    if (!task) return;
    const ms = taskNow(room) ? 0 : task.at - Date.now();
    timers.set(id, upSince() === null ? undefined : setTimeout(attend, ms, id));
  }

  async function sweep() {
    rooms.forgetIdle();
    const up = upSince();
    if (up === null) return;
    if (up !== lastUp) for (const id of [...timers.keys()]) void attend(id);
    lastUp = up;
    const due = new Set(await store.due(Date.now() - ORPHAN_MS));
    for (const id of tries.keys()) if (!due.has(id)) tries.delete(id);
    for (const id of due) {
      const tried = tries.get(id) ?? 0;
      if (tried === MOST_TRIES || attending.has(id)) continue;
      tries.set(id, tried + 1);
      void attend(id);
    }
  }
  const sweeping = setInterval(() => sweep().catch(logFault('sweep-failed')), SWEEP_MS);

  function tryAgain(id: string) {
    if (tries.get(id) === MOST_TRIES) tries.set(id, MOST_TRIES - 1);
  }

  function stop() {
    stopped = true;
    clearInterval(sweeping);
    for (const timer of timers.values()) clearTimeout(timer);
  }

  return { schedule, tryAgain, stop };
}

export type Clock = ReturnType<typeof startClock>;
