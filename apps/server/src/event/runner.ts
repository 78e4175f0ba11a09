// What an event does by itself. Each step can be taken twice, by any server, so a crash at any point loses nothing.
import type { RoomState } from '../room/state.ts';
import type { Rooms } from '../rooms.ts';
import { type AwaitTurn, BACKGROUND } from '../scheduler.ts';
import { nextSeating } from './decide.ts';
import type { Change, Seating, TableResult } from './entry.ts';
import { type Events, nullIfNoEvent } from './events.ts';
import { type EventState, nextTask, tablesInPlay } from './state.ts';
import { changeFor, countsIn, openingOf, resultIn, VOID } from './tables.ts';

/** How long one look at an event's tables does for all who ask. */
const FRESH_MS = 1000;

function dueTask(event: EventState) {
  const task = nextTask(event);
  return task && task.at <= Date.now() ? task.type : null;
}

function changeAtDeadline(event: EventState): Change | null {
  const due = dueTask(event);
  if (due === 'seat') return nextSeating(event);
  return due === 'timeUp' ? { type: 'timeUp' } : null;
}

export function createRunner(events: Events, rooms: Rooms, awaitTurn: AwaitTurn) {
  const attending = new Map<string, Promise<EventState>>();
  const looks = new Map<string, Promise<Map<string, ReturnType<typeof countsIn>>>>();

  /** Each room costs about as much as a move, and so waits for a turn of its own. */
  const eachInPlay = <T>(id: string, event: EventState, work: (table: Seating) => Promise<T>) =>
    Promise.all(tablesInPlay(event).map((table) => awaitTurn(`event ${id}`, BACKGROUND).then(() => work(table))));

  /** A table's result is taken once, and only while the event waits for it. */
  const record = (id: string, room: string, result: TableResult) =>
    events.change(id, (event) =>
      tablesInPlay(event).some((table) => table.room === room) ? { type: 'result', room, result } : null,
    );

  /** Opens a table's room if the round is being seated, and tells it all that has happened. Later, no room means that it has expired. */
  async function tell(id: string, event: EventState, table: Seating) {
    const isSeating = !event.rounds.at(-1)?.opened;
    if (!isSeating && !(await rooms.find(table.room))) return void (await record(id, table.room, VOID));
    const decide = (room: RoomState) => changeFor(room, event, table);
    let room: RoomState;
    do room = await rooms.change(table.room, decide, async () => openingOf(id, event, table));
    while (decide(room));
  }

  async function run(id: string): Promise<EventState> {
    let event = await events.change(id, changeAtDeadline);
    while (dueTask(event)) {
      const told = event;
      if (told.untold !== null) await eachInPlay(id, told, (table) => tell(id, told, table));
      event = await events.change(id, (latest) =>
        latest.untold !== null && latest.untold === told.untold ? { type: 'told' } : changeAtDeadline(latest),
      );
    }
    return event;
  }

  /** Does all that is due. Resolves to the event after that. */
  function attend(id: string): Promise<EventState> {
    const running = attending.get(id);
    if (running) return running.then(() => attend(id));
    const started = run(id).finally(() => attending.delete(id));
    attending.set(id, started);
    return started;
  }

  return {
    attend,
    /** Somebody is waiting, so what is due does not wait for the sweep. */
    hurry: async (id: string, event: EventState) => (dueTask(event) && !attending.has(id) ? attend(id) : event),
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
    look(id: string, event: EventState) {
      const known = looks.get(id);
      if (known) return known;
      const look = eachInPlay(id, event, async ({ room }) => {
        const found = await rooms.find(room);
        return [room, found ? countsIn(found) : []] as const;
      }).then((all) => new Map(all));
      looks.set(id, look);
      void Promise.allSettled([look]).then(() => setTimeout(() => looks.delete(id), FRESH_MS).unref());
      return look;
    },
  };
}

export type EventRunner = ReturnType<typeof createRunner>;
