import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A plain load balancer: each connection goes to the next port, whether or not anything still listens there. */
export async function balance(ports) {
  let turn = 0;
  const balancer = createServer((client) => {
    const server = connect(ports[turn++ % ports.length], '127.0.0.1');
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
