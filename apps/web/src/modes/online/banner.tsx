import { at } from '../../kit/at.ts';
import { namesOf } from '../../kit/names.ts';
import type { RoomProps } from './room-props.ts';
import { clockText, useSecondsLeft } from './seconds-left.ts';

/** Lies over every screen and dialog, since a room does not wait for a player who is reading. */
export function Banner({ state, services: { t, list } }: RoomProps) {
  const { info, seat, online, deadline, update } = state;
  const seconds = useSecondsLeft(deadline, info.turnSeconds);
  const clock = seconds !== null && <b aria-hidden="true">{clockText(t, seconds)}</b>;
  const names = namesOf(t, info.seats, seat);
  const ready = info.seats.flatMap((chair, i) => (chair.ready ? at(names, i) : []));

  function news() {
    if (!update) return null;
    if (!online) return <p key="offline">{t('online.reconnecting')}</p>;
    if (ready.length > 0)
      return (
        <p>
          <span>{t('online.ready', { names: list(ready) })}</span> {clock}
        </p>
      );
    const wanted = deadline !== null && !update.outcome && update.turn === seat;
    return (
      wanted && (
        <p class="over-dialogs">
          <span>{t('seat.yourTurn')}</span> {clock}
        </p>
      )
    );
  }

  return (
    <div class="banner" role="alert">
      {news()}
    </div>
  );
}
