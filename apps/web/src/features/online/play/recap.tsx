import type { RoomUpdate } from '@skiptable/online';
import { inWords } from '@skiptable/table';
import { useEffect, useState } from 'preact/hooks';
import { drawingOf } from '../../../games/drawings.ts';
import { tableWords } from '../../../i18n/table-words.ts';
import { at } from '../../../ui/at.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Face } from '../../../ui/faces/face.tsx';
import { facesOf } from '../../../ui/faces/opponents.ts';
import { namesOf } from '../../../ui/names.ts';
import type { RoomProps } from '../room-props.ts';

const STAND_IN_FACE = at(facesOf([{ kind: 'medium' }]), 0);

export const isOwnMove = ({ last, standIn }: RoomUpdate, seat: number | null) => last?.seat === seat && !standIn;

/** The moves since the player's own last one, a turn at a time. `isWhole` says whether the updates went back that far. */
function turnsSince(updates: readonly RoomUpdate[], seat: number | null) {
  const own = updates.findLastIndex((update) => isOwnMove(update, seat));
  const turns: { mover: number; standIn: boolean; updates: RoomUpdate[] }[] = [];
  for (const update of updates.slice(Math.max(0, own) + 1)) {
    const [mover, standIn] = [update.last?.seat ?? update.turn, update.standIn === true];
    const last = turns.at(-1);
    if (last?.mover === mover && last.standIn === standIn) last.updates.push(update);
    else turns.push({ mover, standIn, updates: [update] });
  }
  return { turns, isWhole: own >= 0 || !updates[0]?.last };
}

/** What has happened since the player last moved, in words. The room tells it, so it is the same on any device. */
export function Recap({ room, state: { info, seat }, app, onRefusal, onClose }: RoomProps & { onClose(): void }) {
  const { t, locale, profile } = app;
  const { language, messages } = locale.value;
  const [updates, setUpdates] = useState<readonly RoomUpdate[]>([]);
  useEffect(() => void room.missed().then(setUpdates, onRefusal), []);
  const { turns, isWhole } = turnsSince(updates, seat);
  const names = namesOf(t, info.seats, seat);
  const standIns = names.map((name, other) => (other === seat ? t('since.botForYou') : t('since.botFor', { name })));
  const faces = facesOf(info.seats, profile.settings.now.value.face, seat === null ? [] : [seat]);
  const count = seat === null ? undefined : info.seats[seat]?.missed;

  function linesOf(update: RoomUpdate) {
    const seats = names.map((name, i) => ({
      name: update.standIn && i === update.last?.seat ? at(standIns, i) : name,
    }));
    const drawing = drawingOf(info.game);
    return inWords(drawing, update, { words: tableWords(drawing, messages), language, seats });
  }

  return (
    <Dialog title={t('since.title')} onClose={onClose}>
      {count !== undefined && <p>{t('since.timedOut', { count })}</p>}
      {!isWhole && <p class="aside">{t('since.earlier')}</p>}
      {turns.map((turn, i) => (
        <div key={i} class="seat-row recap-turn">
          <Face face={turn.standIn ? STAND_IN_FACE : at(faces, turn.mover)} />
          <div class="who">
            {turn.updates.flatMap(linesOf).map((line, j) => (
              <p key={j}>{line}</p>
            ))}
          </div>
        </div>
      ))}
    </Dialog>
  );
}
