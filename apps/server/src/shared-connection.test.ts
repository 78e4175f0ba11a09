import { connect, followSeats, joinRoom, openRoom } from '@skiptable/online';
import { expect, it, onTestFinished, vi } from 'vitest';
import { kept, pair, storeOf, until } from '../test/players.js';

const TABLE = { game: 'skippity', seats: ['human', 'human'] };
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

it('one connection follows a seat while it enters and leaves other rooms, each in its turn', async () => {
  const { url } = await (await storeOf('disk')).serve();
  const [host, guest] = await pair(url);
  const connection = connect(url);
  let moves;
  const seat = { room: host.state.info.id, token: guest.token };
  onTestFinished(
    followSeats(connection, [seat], ([glance]) => {
      moves = glance.number;
    }),
  );

  const first = await openRoom(connection, TABLE);
  const friend = await kept(joinRoom(url, first.state.info.id));
  await host.move(host.state.update.legal[0]);
  await soon(() => expect(moves).toBe(1));

  const second = kept(openRoom(connection, TABLE));
  await first.rename('Still here');
  first.close();
  const { state } = await second;
  await until(friend, ({ presence }) => presence?.seats.join() === '1');
  await friend.rename('Elsewhere');
  await (await second).sync();
  expect([friend.state.info.seats[0].name, (await second).state.info.id]).toEqual(['Still here', state.info.id]);
  const mover = [host, guest].find((room) => room.state.update.legal.length > 0);
  await mover.move(mover.state.update.legal[0]);
  await soon(() => expect(moves).toBe(2));
});

it('a connection tells when its server has gone, and when it is back', async () => {
  const store = await storeOf('disk');
  const server = await store.serve();
  const connection = connect(server.url);
  let reachable;
  connection.onReachable((is) => {
    reachable = is;
  });
  await kept(openRoom(connection, TABLE));
  expect(reachable).toBe(true);
  await server.kill();
  await soon(() => expect(reachable).toBe(false));
  await store.serve({ PORT: server.port });
  await soon(() => expect(reachable).toBe(true));
});
