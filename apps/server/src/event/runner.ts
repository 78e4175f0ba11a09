// What an event does by itself. Each step can be taken twice, by any server, so a crash at any point loses nothing.
import type { RoomState } from '../room/state.ts';
import type { Rooms } from '../rooms.ts';
import { type AwaitTurn, BACKGROUND } from '../scheduler.ts';
import { changeByClock, isClockDue } from './deadline.ts';
import type { Seating, TableResult } from './entry.ts';
import { type Events, nullIfNoEvent } from './events.ts';
import { deadlineOf, type EventState, tablesInPlay } from './state.ts';
import { changeFor, countsIn, openingOf, resultIn, VOID } from './tables.ts';

/** How long one count of an event's tables does for all who ask. */
const FRESH_MS = 1000;
/** A deadline that is further off than this is left to the sweep, which may be three seconds late. */
const MOST_TIMER_MS = 3_600_000;

interface Dependencies {
  readonly events: Events;
  readonly rooms: Rooms;
  readonly awaitTurn: AwaitTurn;
  /** When the last outage ended; `null` during one. */
  upSince(): number | null;
  /** The seats of a room that are connected, to any server. */
  connected(room: string): Promise<readonly number[]>;
}

/** Runs what falls due in each event: opening its tables, calling time, and collecting results. */
export function createRunner({ events, rooms, awaitTurn, upSince, connected }: Dependencies) {
  const timers = new Map<string, NodeJS.Timeout>();
  const running = new Map<string, Promise<EventState>>();
  const counted = new Map<string, Promise<Map<string, ReturnType<typeof countsIn>>>>();

  /** Each room costs about as much as a move, and so waits for a turn of its own. */
  const eachInPlay = <T>(id: string, event: EventState, work: (table: Seating) => Promise<T>) =>
    Promise.all(tablesInPlay(event).map((table) => awaitTurn(`event ${id}`, BACKGROUND).then(() => work(table))));

  /** A table's result is taken once, and only while the event waits for it. */
  const record = (id: string, room: string, result: TableResult) =>
    events.change(id, (event) =>
      tablesInPlay(event).some((table) => table.room === room) ? { type: 'result', room, result } : null,
    );

  /** Opens a table's room if the round is being seated, and tells it all that has happened. Later, no room means that it has expired. */
  async function syncTable(id: string, event: EventState, table: Seating) {
    const isSeating = !event.rounds.at(-1)?.opened;
    if (!isSeating && !(await rooms.find(table.room))) return void (await record(id, table.room, VOID));
    const seats = !isSeating && event.rounds.at(-1)?.timeUp ? await connected(table.room) : [];
    const decide = (room: RoomState) => changeFor(room, event, table, seats);
    let room: RoomState;
    do room = await rooms.change(table.room, decide, async () => openingOf(id, event, table));
    while (decide(room));
  }

  const isDue = (event: EventState) => event.unsynced !== null || isClockDue(event, upSince());

  function setTimer(id: string, event: EventState) {
    clearTimeout(timers.get(id));
    timers.delete(id);
    const left = (deadlineOf(event) ?? Infinity) - Date.now();
    if (left < 0 || left > MOST_TIMER_MS) return;
    // If it fails, the sweep takes it from there.
    timers.set(id, setTimeout(() => runDueTasks(id).catch(() => timers.delete(id)), left + 1).unref());
  }

  async function run(id: string): Promise<EventState> {
    const byClock = (latest: EventState) => changeByClock(latest, upSince());
    let event = await events.change(id, byClock);
    while (isDue(event)) {
      const seen = event;
      if (seen.unsynced !== null) await eachInPlay(id, seen, (table) => syncTable(id, seen, table));
      event = await events.change(id, (latest) =>
        latest.unsynced !== null && latest.unsynced === seen.unsynced ? { type: 'synced' } : byClock(latest),
      );
    }
    setTimer(id, event);
    return event;
  }

  /** Does all that is due. Resolves to the event after that. */
  function runDueTasks(id: string): Promise<EventState> {
    const earlier = running.get(id);
    if (earlier) return earlier.then(() => runDueTasks(id));
    const started = run(id).finally(() => running.delete(id));
    running.set(id, started);
    return started;
  }

  return {
    runDueTasks,
    /** Somebody is waiting, so what is due does not wait for the sweep. */
    runIfDue: async (id: string, event: EventState) => (isDue(event) && !running.has(id) ? runDueTasks(id) : event),
    /** A room's task once it has its result. The room keeps that task until the event has stored the result. */
    async report(id: string, room: RoomState): Promise<RoomState> {
      const result = resultIn(room);
      if (room.event && result) await record(room.event.id, id, result).catch(nullIfNoEvent);
      return rooms.change(id, (latest) => (latest.event?.reported ? null : { type: 'reported' }));
    },
    /** Takes the results that are still on their way, and voids the tables whose rooms have expired. */
    async collect(id: string, event: EventState) {
      if (!event.rounds.at(-1)?.opened) return;
      await eachInPlay(id, event, async (table) => {
        const room = await rooms.find(table.room);
        const result = room ? resultIn(room) : VOID;
        if (result) await record(id, table.room, result);
      });
    },
    /** How the seats stand at each table that is playing, by its room. */
    liveCounts(id: string, event: EventState) {
      const known = counted.get(id);
      if (known) return known;
      const counting = eachInPlay(id, event, async ({ room }) => {
        const found = await rooms.find(room);
        return [room, found ? countsIn(found) : []] as const;
      }).then((all) => new Map(all));
      counted.set(id, counting);
      void Promise.allSettled([counting]).then(() => setTimeout(() => counted.delete(id), FRESH_MS).unref());
      return counting;
    },
  };
}

export type EventRunner = ReturnType<typeof createRunner>;
