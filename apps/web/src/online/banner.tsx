import type { Room } from '@skiptable/online';
import { namesOf } from '../app/names.ts';
import { list, t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import { clockText, useSecondsLeft } from './seconds-left.ts';

/** Lies over every screen and dialog, since a room does not wait for a player who is reading. */
export function Banner({ room }: { room: Room }) {
  const { info, seat, online, deadline, update } = room.state;
  const seconds = useSecondsLeft(deadline, info.turnSeconds);
  const clock = seconds !== null && <b aria-hidden="true">{clockText(seconds)}</b>;
  const names = namesOf(info.seats, seat);
  const ready = info.seats.flatMap((chair, i) => (chair.ready ? at(names, i) : []));

  function news() {
    if (!update) return null;
    if (!online) return <p>{t('online.reconnecting')}</p>;
    if (ready.length > 0)
      return (
        <p>
          {t('online.ready', { names: list(ready) })} {clock}
        </p>
      );
    const wanted = deadline !== null && !update.outcome && update.turn === seat;
    return (
      wanted && (
        <p class="over-dialogs">
          {t('seat.yourTurn')} {clock}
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
