import type { Room } from '@skiptable/online';
import { useEffect, useState } from 'preact/hooks';
import { namesOf } from '../app/names.ts';
import { director } from '../app/session.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { at, centre, clamp } from '../table/geometry.ts';
import { Button } from '../ui/button.tsx';
import { Saying, useEmotes } from './emotes.tsx';
import { Invitation } from './invitation.tsx';

/** The turn clock shows only for this long before it runs out. */
const WARNING_SECONDS = 15;
/** Half the widest bubble, so that none leaves the screen. */
const EDGE = 84;

function useSecondsLeft(deadline: number | null): number | null {
  const [, tick] = useState({});
  const left = deadline === null ? null : deadline - Date.now();
  useEffect(() => {
    if (left === null || left <= 0) return;
    const timer = setTimeout(() => tick({}), Math.max(left % 1000, left - WARNING_SECONDS * 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left !== null && left > 0 && left <= WARNING_SECONDS * 1000 ? Math.ceil(left / 1000) : null;
}

/** Lies in the table's own layer, so it is placed in the layout's units. */
export function Overlay({ room }: { room: Room }) {
  const { info, seat, online, deadline, update } = room.state;
  const frame = useValue(director.frame);
  const seconds = useSecondsLeft(update?.outcome ? null : deadline);
  const emotes = useEmotes(room);
  const names = namesOf(info.seats, seat);
  if (!frame) return null;
  const { layout, scene } = frame;

  function beside(other: number) {
    const { label } = at(layout.seats, other);
    return { left: `${clamp(centre(label).x, EDGE, scene.size.w - EDGE)}px`, top: `${label.y + label.h}px` };
  }

  return (
    <>
      <div role="log">
        {emotes.map(({ seat: from, emote }) => (
          <p key={`${from} ${emote}`} class="bubble" style={beside(from)}>
            <span class="unseen">{names[from]}: </span>
            <Saying emote={emote} />
          </p>
        ))}
      </div>
      {seconds !== null && update && (
        <p class="bubble clock" style={beside(update.turn)} role="timer">
          {t('online.seconds', { count: seconds })}
        </p>
      )}
      <div class="banner" role="status">
        {!online && <p>{t('online.reconnecting')}</p>}
        {online && seat !== null && info.seats[seat]?.away && (
          <p>
            {t('online.youAreAway')}
            <Button main spot="back" onClick={() => room.back().catch(() => {})}>
              {t('online.back')}
            </Button>
          </p>
        )}
      </div>
    </>
  );
}

export function RoomMenu({ room }: { room: Room }) {
  return (
    <>
      <p class="aside">{t('online.goesOn')}</p>
      <Invitation id={room.state.info.id} />
    </>
  );
}
