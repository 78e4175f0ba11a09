import type { RoomState } from '@skiptable/online';
import { turnSecondsIn } from '../../../remote/clock.ts';
import { TurnTime } from '../../../remote/turn-time.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { RoomProps } from '../room-props.ts';
import { isOffline, isTaken } from '../room-seats.ts';

/** The clock that one tap starts. */
const SECONDS = 60;

/** The host may. So may any player of a live game with no clock, while the host is not there. */
export function maySetClock(state: RoomState): boolean {
  const { info, seat } = state;
  if (seat === null || info.strangers || info.event) return false;
  return seat === info.host || (turnSecondsIn(info) === null && isOffline(state, info.host));
}

/** Whether the room waits for somebody who is not connected: to move, or to answer those who want to play on. */
function waitsForOffline(state: RoomState): boolean {
  const { info, update } = state;
  const isAsked = info.seats.some(({ ready }) => ready);
  return info.seats.some((occupant, seat) => {
    const { away, ready, declined } = occupant;
    const owes = update?.outcome ? isAsked && !ready && !declined : seat === update?.turn;
    return owes && isTaken(occupant) && !away && isOffline(state, seat);
  });
}

/** With no clock, somebody who has gone would keep the others waiting for ever. */
export const needsClock = (state: RoomState) =>
  turnSecondsIn(state.info) === null && maySetClock(state) && waitsForOffline(state);

export function StartClock({ room, state, app: { t }, onRefusal }: RoomProps) {
  if (!needsClock(state)) return null;
  return (
    <Button spot="clock" onClick={() => room.configure({ turnSeconds: SECONDS }).catch(onRefusal)}>
      {t('online.startClock')}
    </Button>
  );
}

export function ClockDialog({ room, state, app: { t }, onRefusal, onClose }: RoomProps & { onClose(): void }) {
  const { info } = state;
  const isAnyAway = info.seats.some((occupant, seat) => isTaken(occupant) && isOffline(state, seat));
  return (
    <Dialog title={t('online.clock')} onClose={onClose}>
      <TurnTime
        value={turnSecondsIn(info)}
        onlySlow={info.slow === true && isAnyAway}
        onChange={(turnSeconds) => room.configure({ turnSeconds }).catch(onRefusal)}
      />
    </Dialog>
  );
}
