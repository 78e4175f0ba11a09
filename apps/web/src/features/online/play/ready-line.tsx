import { clockText, useSecondsLeft } from '../../../remote/clock.ts';
import { at } from '../../../ui/at.ts';
import type { RoomProps } from '../room-props.ts';
import { namesInRoom } from '../room-seats.ts';

export function Clock({ state: { deadline, info }, app: { t } }: RoomProps) {
  const seconds = useSecondsLeft(deadline, info.turnSeconds);
  return seconds === null ? null : <b aria-hidden="true">{clockText(t, seconds)}</b>;
}

export const isAnyReady = ({ state }: RoomProps) => state.info.seats.some(({ ready }) => ready);

/** Who has asked to play on, and how long the rest have. */
export function ReadyLine(props: RoomProps) {
  const { info } = props.state;
  const { t, list } = props.app;
  const names = namesInRoom(t, props.state);
  const ready = info.seats.flatMap((occupant, i) => (occupant.ready ? at(names, i) : []));
  return (
    <p class="ready-line">
      <span>{t('online.ready', { names: list(ready) })}</span> <Clock {...props} />
    </p>
  );
}
