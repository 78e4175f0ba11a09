import type { Table } from '@skiptable/machines';
import type { Room, RoomUpdate } from '@skiptable/online';
import type { App } from '../../app/app.ts';
import { appGame } from '../../games/registry.ts';
import { remoteReferee } from './remote-referee.ts';

/** The room decides when a round or a match begins, so the table follows it. Returns what to call at each change. */
export function followRoom(room: Room, table: Table, { notices, t }: App, missed: readonly RoomUpdate[]) {
  /** What is on the table: the room's match from this seat, as of this many setbacks. */
  let [match, seat, setbacks] = [0, room.state.seat, 0];
  return () => {
    const { info, update } = room.state;
    const shown = table.snapshot();
    const wentBack = room.state.setbacks !== setbacks;
    if (info.match !== match || wentBack || (update && room.state.seat !== seat)) {
      const toShow = match === 0 ? missed : [];
      [match, seat, setbacks] = [info.match, room.state.seat, room.state.setbacks];
      table.send({ type: 'quit' });
      notices.dismissTemporary();
      if (wentBack) notices.addTemporary(() => t('online.wentBack'));
      if (update) table.send({ type: 'join', referee: remoteReferee(appGame(info.game).game, room, update, toShow) });
    } else if (update && shown.phase === 'scoring' && update.round > (shown.update?.round ?? Infinity)) {
      table.send({ type: 'next' });
    }
  };
}
