import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { botPool } from './bots/pool.ts';
import type { Question } from './bots/worker.ts';
import { broadcastChange, type Io, notifyFollowers } from './channels.ts';
import { startClock } from './clock.ts';
import { createBroadcast, eventChannel } from './event/broadcast.ts';
import { createEvents } from './event/events.ts';
import { createRunner } from './event/runner.ts';
import { startGateway } from './gateway/gateway.ts';
import { addressOf } from './gateway/limits.ts';
import { log, logError } from './log.ts';
import { createPeople } from './people/people.ts';
import { watchPresence } from './presence.ts';
import { createPusher } from './push/pusher.ts';
import { createQueues } from './quick/queue.ts';
import { Rooms } from './rooms.ts';
import { createScheduler } from './scheduler.ts';
import type { Settings } from './settings.ts';
import { serveSite } from './site/site.ts';
import { withHealthCheck } from './store/health.ts';
import { openStore } from './store/open.ts';

/** A request that is too large is refused by name. A frame beyond even this closes the connection unread. */
const MOST_FRAME_BYTES = 64 * 1024;
/** A download that makes no headway for this long is ended, and its file closed. */
const STALLED_MS = 30_000;

function portOf(http: HttpServer): number {
  const address = http.address();
  return typeof address === 'object' && address ? address.port : 0;
}

/** Starts a server. Resolves to its port, and the way to stop it with every change that it began stored. */
export async function startServer(settings: Settings) {
  const opened = await openStore(settings);
  const store = await withHealthCheck(opened.store);
  const scheduler = createScheduler();
  const { awaitTurn } = scheduler;
  const http = createServer(serveSite(settings, store, awaitTurn)).setTimeout(STALLED_MS);
  const io: Io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: MOST_FRAME_BYTES,
    connectTimeout: 10_000,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  // Socket.IO would only half close these, and the other side could hold them open for good.
  http.on('upgrade', ({ url }, socket) => {
    if (!url?.startsWith('/socket.io/')) socket.destroy();
  });
  const unlink = settings.redis
    ? await (await import('./other-servers.ts')).linkServers(io, settings.redis)
    : undefined;

  const bots = botPool(settings.botThreads);
  const metrics =
    settings.metrics &&
    (await (await import('./metrics.ts')).serveMetrics(settings.metrics, { io, store, queued: bots.queued }));
  const rooms = new Rooms(store, awaitTurn, (changed) => {
    const { id, room, entry, before, elsewhere } = changed;
    broadcastChange(io, changed);
    if (elsewhere) return;
    notifyFollowers(io, id);
    if (settings.redis) io.serverSideEmit('changed', id);
    clock.schedule(id, room);
    pusher.tellOf(changed);
    people.introduce(changed).catch(logError('people-failed'));
    if (entry?.type === 'vacate' || (before && before.swaps !== room.swaps)) presence.changed(id);
    if (entry?.type === 'move' && room.play?.standing.outcome) log('info', 'match-over', { game: room.game.id });
  });
  io.on('changed', (id) => {
    notifyFollowers(io, id);
    // If it cannot be read now, the clients' next `sync` reads it.
    if (io.sockets.adapter.rooms.has(id)) rooms.read(id).catch(() => {});
  });
  const broadcastEvent = createBroadcast(io);
  const events = createEvents(store, awaitTurn, ({ id, event, entry }) => {
    broadcastEvent(id, event);
    if (!entry) return;
    if (settings.redis) io.serverSideEmit('eventChanged', id);
    metrics?.onEventEntry(entry);
    runner.runIfDue(id, event).catch(logError('task-failed'));
  });
  io.on('eventChanged', (id) => {
    if (io.sockets.adapter.rooms.has(eventChannel(id))) events.read(id).catch(() => {});
  });
  const people = createPeople(store);
  const pusher = await createPusher({ io, rooms, people, store, awaitTurn, settings });
  const presence = watchPresence(io, rooms);
  const runner = createRunner({ events, rooms, awaitTurn, upSince: store.upSince, connected: presence.connected });
  function think(question: Question, id: string) {
    const [first = ''] = io.sockets.adapter.rooms.get(id) ?? [];
    const request = io.sockets.sockets.get(first)?.request;
    return bots.think(question, request && addressOf(request, settings.proxies));
  }
  const clock = startClock({ rooms, store, runner, awaitTurn, think, connected: presence.connected });
  startGateway({
    io,
    rooms,
    events,
    runner,
    store,
    scheduler,
    clock,
    presence,
    queues: createQueues(store),
    people,
    pusher,
    settings,
    onMove: metrics?.onMove,
  });

  await once(http.listen(settings.port, settings.host), 'listening');
  http.on('error', logError('listening-failed'));

  async function stop() {
    clock.stop();
    unlink?.();
    const closed = io.close();
    http.closeAllConnections();
    metrics?.http.close();
    await Promise.all([closed, bots.close(), rooms.settled(), events.settled()]);
    await Promise.all([pusher.stop(), people.settled()]);
    await store.close();
  }

  return { port: portOf(http), details: { ...opened.where, metricsPort: metrics && portOf(metrics.http) }, stop };
}
