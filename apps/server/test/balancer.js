import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * A plain load balancer: each connection goes to the next port, whether or not anything still listens there. `onSent` sees
 * what the clients send, before any answer to it is passed back.
 */
export async function balance(ports, onSent = () => {}) {
  let turn = 0;
  const balancer = createServer((client) => {
    const server = connect(ports[turn++ % ports.length], '127.0.0.1');
    client.on('data', onSent);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(balancer, 'listening');
  onTestFinished(() => void balancer.close());
  return `http://127.0.0.1:${balancer.address().port}`;
}
