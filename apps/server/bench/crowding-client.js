// The client of `crowding.js`, in a process of its own. It reads answers without parsing them, to keep up with its rate.
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { COSTLY_REQUESTS } from './costly-requests.js';

/** With the ordinary table's two, that is all that an address may have. */
const CONNECTIONS = 298;
const [url, name] = process.argv.slice(2);
const { enter, send, path, aSecond = 29, followsNews } = COSTLY_REQUESTS[name];
const answers = {};

function count(code) {
  answers[code] = (answers[code] ?? 0) + 1;
}

async function connect(i) {
  const socket = io(url, { transports: ['websocket'], auth: { version: 1 }, forceNew: true, reconnection: false });
  const isIn = await new Promise((resolve) =>
    socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)),
  );
  if (!isIn) return sleep(200).then(() => connect(i));
  const { news } = enter ? await socket.emitWithAck('join', enter(i)) : {};
  const line = { i, update: news?.update, engine: socket.io.engine };
  line.engine.off('data').on('data', (frame) => {
    if (frame[0] === '3') count(/"code":"([\w-]+)"/.exec(frame.slice(0, 60))?.[1] ?? 'answered');
    else if (followsNews && frame.startsWith('2["news"'))
      line.update = JSON.parse(frame.slice(1))[1].update ?? line.update;
  });
  return line;
}

const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
const fetchPage = () =>
  get(url + path, { agent, headers: { 'accept-encoding': 'br' } }, (page) =>
    page.resume().on('end', () => count(page.statusCode)),
  );

const lines = [];
for (let i = 0; i < CONNECTIONS; i++) lines.push(await connect(i));
for (const line of lines) {
  let sent = 0;
  const ask = () => (send ? line.engine.write(`2${sent}${JSON.stringify(send(line, sent++))}`) : fetchPage());
  setTimeout(() => setInterval(ask, 1000 / aSecond), (1000 * line.i) / CONNECTIONS / aSecond);
}
process.send('sending');
await once(process, 'message');
process.send(answers, () => process.exit());
