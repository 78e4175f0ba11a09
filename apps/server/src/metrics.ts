import { once } from 'node:events';
import { createServer } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Io } from './channels.ts';
import { eventChannel } from './event/broadcast.ts';
import type { Entry } from './event/entry.ts';
import type { Health } from './store/health.ts';

interface Sources {
  readonly io: Io;
  readonly store: Health;
  /** The questions in each lane of the bots' pool. */
  queued(): Readonly<Record<string, number>>;
}

/** Serves Prometheus metrics at `/metrics`, on a port of their own. */
export async function serveMetrics({ port, host }: { port: number; host: string }, { io, store, queued }: Sources) {
  const register = new Registry();
  const about = (name: string, help: string) => ({ name: `skiptable_${name}`, help, registers: [register] });
  const places = () => Array.from(io.sockets.sockets.values(), ({ data }) => data).filter(({ room }) => room);
  const eventAudiences = () =>
    [...io.sockets.adapter.rooms].flatMap(([name, { size }]) => (name.startsWith(eventChannel('')) ? size : []));

  function gauge(name: string, help: string, read: () => number) {
    const metric: Gauge = new Gauge({ ...about(name, help), collect: () => metric.set(read()) });
  }

  collectDefaultMetrics({ register });
  gauge('rooms', 'Rooms with somebody connected here', () => new Set(places().map(({ room }) => room)).size);
  gauge('players', 'Connections that hold a seat', () => places().filter(({ seated }) => seated).length);
  gauge('watchers', 'Connections that only watch', () => places().filter(({ seated }) => !seated).length);
  gauge('events', 'Events with somebody connected here', () => eventAudiences().length);
  gauge('event_followers', 'Connections that follow an event', () => eventAudiences().reduce((a, b) => a + b, 0));
  gauge('store_up', '1 while the store can be written to', () => Number(store.isUp()));
  new Gauge({
    ...about('bot_queue', "Bots' turns that wait or are being thought about"),
    labelNames: ['lane'],
    collect() {
      for (const [lane, count] of Object.entries(queued())) this.set({ lane }, count);
    },
  });
  new Counter({
    ...about('store_errors_total', 'Calls to the store that failed'),
    collect() {
      this.reset();
      this.inc(store.failures());
    },
  });
  const entries = new Counter({
    ...about('event_changes_total', 'Changes to events stored here'),
    labelNames: ['type'],
  });
  const moves = new Histogram({
    ...about('move_seconds', "From a person's move arriving until it is stored and told"),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5],
  });

  const http = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    register.metrics().then(
      (text) => response.writeHead(200, { 'Content-Type': register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(http.listen(port, host), 'listening');
  return {
    http,
    onMove: (seconds: number) => moves.observe(seconds),
    onEventEntry: ({ type }: Entry) => entries.inc({ type }),
  };
}
