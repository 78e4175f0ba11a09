import type { Room } from '@skiptable/online';
import { namesOf } from '../app/names.ts';
import { director, snapshot } from '../app/session.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { at, centre, clamp } from '../table/geometry.ts';
import { Saying, useEmotes } from './emotes.tsx';
import { Invitation } from './invitation.tsx';
import { clockText, useSecondsLeft } from './seconds-left.ts';

/** The mover sees their clock all along. For this long before it runs out, everybody does, in red. */
const WARNING_SECONDS = 15;
/** Half the widest bubble, so that none leaves the screen. */
const EDGE = 84;

/** Lies in the table's own layer, so it is placed in the layout's units. */
export function Overlay({ room }: { room: Room }) {
  const { info, seat, deadline, update, online } = room.state;
  const frame = useValue(director.frame);
  const seconds = useSecondsLeft(online && !update?.outcome ? deadline : null, info.turnSeconds);
  const urgent = seconds !== null && seconds <= WARNING_SECONDS;
  const shownTurn = useValue(snapshot).update?.turn;
  const ownTurn = shownTurn === seat && update?.turn === seat;
  const emotes = useEmotes(room);
  const names = namesOf(info.seats, seat);
  if (!frame) return null;
  const { layout, scene } = frame;

  function beside(other: number) {
    const { label } = at(layout.seats, other);
    return { left: `${clamp(centre(label).x, EDGE, scene.size.w - EDGE)}px`, top: `${label.y + label.h}px` };
  }

  function atop(other: number) {
    const { panel } = at(layout.seats, other);
    return { left: `${centre(panel).x}px`, top: `${Math.max(12, panel.y)}px` };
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
      {seconds !== null && update && (urgent || ownTurn) && (
        <p class={urgent ? 'clock urgent' : 'clock'} style={atop(update.turn)} role="timer">
          {clockText(seconds)}
        </p>
      )}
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
