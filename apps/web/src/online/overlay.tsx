import type { Room } from '@skiptable/online';
import { EMOTES } from '@skiptable/online/protocol';
import { useEffect, useState } from 'preact/hooks';
import { namesOf } from '../app/names.ts';
import { director, table } from '../app/session.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { at, centre } from '../table/geometry.ts';
import { Button } from '../ui/button.tsx';
import { Invitation } from './invitation.tsx';

type Emote = (typeof EMOTES)[number];

const FACES: Readonly<Record<Emote, string>> = {
  hello: '👋',
  nice: '👏',
  oops: '🙈',
  wow: '😮',
  thinking: '🤔',
  thanks: '🙏',
};
const EMOTE_MS = 3000;
/** The turn clock shows only for this long before it runs out. */
const WARNING_SECONDS = 15;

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

function useEmotes(room: Room) {
  const [shown, setShown] = useState<readonly { seat: number; emote: Emote }[]>([]);
  useEffect(
    () =>
      room.onEmote(({ seat, emote: name }) => {
        const emote = EMOTES.find((known) => known === name);
        if (!emote) return;
        const bubble = { seat, emote };
        setShown((old) => [...old.filter((other) => other.seat !== seat), bubble]);
        setTimeout(() => setShown((old) => old.filter((other) => other !== bubble)), EMOTE_MS);
      }),
    [room],
  );
  return shown;
}

/** Lies in the table's own layer, so it is placed in the layout's units. */
export function Overlay({ room }: { room: Room }) {
  const { info, seat, online, deadline, update } = room.state;
  const layout = useValue(director.frame)?.layout;
  const seconds = useSecondsLeft(update?.outcome ? null : deadline);
  const emotes = useEmotes(room);
  const names = namesOf(info.seats, seat);
  if (!layout) return null;

  function beside(other: number) {
    const { label } = at(layout?.seats ?? [], other);
    return { left: `${centre(label).x}px`, top: `${label.y + label.h}px` };
  }

  return (
    <>
      <div role="log">
        {emotes.map(({ seat: from, emote }) => (
          <p key={`${from} ${emote}`} class="bubble" style={beside(from)}>
            <span class="unseen">{names[from]}: </span>
            {FACES[emote]} {t(`emote.${emote}`)}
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
  function send(emote: Emote) {
    // One that is refused as too soon after the last is simply not shown.
    room.emote(emote).catch(() => {});
    table.send({ type: 'resume' });
  }

  return (
    <>
      <p class="aside">{t('online.goesOn')}</p>
      {room.state.seat !== null && (
        <div class="emotes">
          {EMOTES.map((emote) => (
            <Button key={emote} onClick={() => send(emote)}>
              {FACES[emote]} {t(`emote.${emote}`)}
            </Button>
          ))}
        </div>
      )}
      <Invitation id={room.state.info.id} />
    </>
  );
}
