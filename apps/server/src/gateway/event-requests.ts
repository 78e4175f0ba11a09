// The requests that open, join and run an event.
import { RuleError } from '@skiptable/engine';
import { REQUESTS, type Requests } from '@skiptable/online/protocol';
import { eventChannel } from '../event/broadcast.ts';
import { infoOf, openedRounds, tableInfo } from '../event/client-messages.ts';
import * as decide from '../event/decide.ts';
import { type Change, FORMAT } from '../event/entry.ts';
import { checkPlan } from '../event/plan.ts';
import { type EventState, playerOf, toBeSeated } from '../event/state.ts';
import { log, logError } from '../log.ts';
import { BACKGROUND } from '../scheduler.ts';
import { type Answer, type Caller, freeCode, hash, keyOf, withSchema } from './caller.ts';
import { countHourly } from './hourly.ts';

/** A connection is told of at most this many events. Of any more, it learns when it asks. */
const MOST_FOLLOWED = 20;

type Member = Requests['leaveEvent'];

function answerTo(id: string, event: EventState, key: string, seq?: number): Answer {
  const role = { player: playerOf(event, key), organiser: event.organisers.includes(key) };
  return seq === event.seq ? { role } : { role, event: infoOf(id, event) };
}

export function eventHandlers(caller: Caller) {
  const { socket, events, runner, scheduler, address } = caller;

  /** The event, of whose changes the connection hears from now on. */
  async function follow(id: string, known: EventState): Promise<EventState> {
    const followed = [...socket.rooms].filter((name) => name.startsWith(eventChannel('')));
    if (followed.includes(eventChannel(id)) || followed.length >= MOST_FOLLOWED || socket.disconnected) return known;
    await socket.join(eventChannel(id));
    // Read again, now that nothing later can be missed.
    return events.read(id);
  }

  function changing<Request extends Member>(rule: (event: EventState, key: string, request: Request) => Change | null) {
    return async (request: Request) => {
      const [id, key] = [request.event, keyOf(request.token)];
      return answerTo(id, await events.change(id, (event) => rule(event, key, request)), key);
    };
  }

  async function open(request: Requests['openEvent']) {
    const [plan, key] = [checkPlan(request), keyOf(request.token)];
    // The id comes from the token, so that asking twice opens one event.
    const id = hash('event', request.token).slice(0, 16);
    async function opening(): Promise<Change> {
      await countHourly(caller, 'opened');
      log('info', 'event-opened', { game: plan.game });
      return { type: 'open', format: FORMAT, key, code: await freeCode(caller), plan };
    }
    return answerTo(id, await follow(id, await events.change(id, () => null, opening)), key);
  }

  async function followEvent({ event: id, token, seq }: Requests['followEvent']) {
    const event = await follow(id, await events.read(id));
    runner.runIfDue(id, event).catch(logError('task-failed'));
    return answerTo(id, event, keyOf(token), seq);
  }

  async function join({ event: id, token, ...guest }: Requests['joinEvent']) {
    await events.change(id, (event) => decide.join(event, keyOf(token), guest));
    return followEvent({ event: id, token });
  }

  async function nextRound(request: Requests['nextRound']) {
    const [id, key] = [request.event, keyOf(request.token)];
    const before = await events.read(id);
    decide.mustOrganise(before, key);
    await runner.collect(id, before);
    const event = await events.read(id);
    if (decide.needsSeating(event, key, request)) {
      await countHourly(caller, 'seated', Math.ceil(toBeSeated(event).length / event.plan.seats));
      await scheduler.awaitTurn(`seating ${address}`, BACKGROUND);
      await events.change(id, (latest) =>
        decide.needsSeating(latest, key, request) ? decide.nextSeating(latest) : null,
      );
    }
    return answerTo(id, await runner.runDueTasks(id), key);
  }

  async function tables({ event: id, round }: Requests['eventTables']) {
    const event = await events.read(id);
    const asked = openedRounds(event)[round - 1];
    if (!asked) throw new RuleError('bad-option', `Round ${round} has not been seated`, { field: 'round' });
    const counts = asked === event.rounds.at(-1) ? await runner.liveCounts(id, event) : undefined;
    return { tables: asked.tables.map((table) => tableInfo(event, table, counts?.get(table.room))) };
  }

  return {
    openEvent: withSchema(REQUESTS.openEvent, open),
    joinEvent: withSchema(REQUESTS.joinEvent, join),
    followEvent: withSchema(REQUESTS.followEvent, followEvent),
    addOrganiser: withSchema(
      REQUESTS.addOrganiser,
      changing((event, key, { organiser }) => decide.addOrganiser(event, key, keyOf(organiser))),
    ),
    leaveEvent: withSchema(REQUESTS.leaveEvent, changing(decide.leave)),
    nextRound: withSchema(REQUESTS.nextRound, nextRound),
    endRound: withSchema(REQUESTS.endRound, changing(decide.endRound)),
    endEvent: withSchema(REQUESTS.endEvent, changing(decide.end)),
    renamePlayer: withSchema(REQUESTS.renamePlayer, changing(decide.rename)),
    withdrawPlayer: withSchema(REQUESTS.withdrawPlayer, changing(decide.withdraw)),
    removePlayer: withSchema(REQUESTS.removePlayer, changing(decide.remove)),
    eventTables: withSchema(REQUESTS.eventTables, tables),
  };
}
