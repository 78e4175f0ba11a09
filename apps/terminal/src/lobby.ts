import type { Room, RoomState } from '@skiptable/online';

const isHost = ({ seat, info }: RoomState) => seat === info.host;

/** Waits until play starts, the seat is lost or the game is changed. A host that `starts` does so once no seat is free. */
export function waitInLobby(room: Room, game: string, starts: boolean) {
  let said = '';
  let asked = false;

  function statusOf(state: RoomState) {
    if (!isHost(state)) return 'Waiting for the host to start.';
    if (starts) return 'It is the host, and will start when every seat is taken.';
    return 'It is the host. If nobody else can start the game, join again with --start.';
  }

  return new Promise<void>((resolve, reject) => {
    function check(state: RoomState) {
      const { update, ended, seat, info } = state;
      if (update || ended || seat === null || info.game !== game) {
        stop();
        return resolve();
      }
      if (said !== statusOf(state)) console.log(`Seated at ${game}. ${statusOf(state)}`);
      said = statusOf(state);
      if (starts && !asked && isHost(state) && !info.seats.some(({ free }) => free)) {
        asked = true;
        room.start().catch(reject);
      }
    }
    const stop = room.subscribe(check);
    check(room.state);
  });
}
