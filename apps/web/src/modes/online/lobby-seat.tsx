import type { Seat } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import { at } from '../../kit/at.ts';
import { facesOf } from '../../kit/cast/cast.ts';
import { Face } from '../../kit/cast/face.tsx';
import type { FaceName, OwnFace } from '../../kit/cast/faces.ts';
import { OwnFaceButton } from '../../kit/cast/own-face.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { KindSelect } from '../../kit/kind-select.tsx';
import { NameInput } from '../../kit/name-input.tsx';
import { namesOf, skillNote } from '../../kit/names.ts';
import type { RoomProps } from './room-props.ts';

interface Props extends RoomProps {
  readonly seat: number;
  onKind(seat: Seat): void;
  /** Absent if the table cannot do without this seat. */
  readonly onRemove: (() => void) | undefined;
}

function OwnSeat({ room, state, services: { t, profile, choose }, seat, face, onRefusal }: Props & { face: FaceName }) {
  const [name, setName] = useState(state.info.seats[seat]?.name ?? '');

  function rename(typed: string) {
    setName(typed);
    profile.tokens.keepName(typed.trim());
    room.rename(typed.trim()).catch(onRefusal);
  }

  function setFace(chosen: OwnFace) {
    choose({ face: chosen });
    room.rename(name.trim(), chosen).catch(onRefusal);
  }

  return (
    <>
      <OwnFaceButton name={t('seat.you')} face={face} onChange={setFace} />
      <NameInput label={t('online.name')} placeholder={t('online.name')} value={name} onChange={rename} />
    </>
  );
}

/** Who has a seat, and what the host can do about it. */
export function LobbySeat(props: Props) {
  const {
    room,
    state,
    services: { t },
    seat,
    onKind,
    onRemove,
    onRefusal,
  } = props;
  const { info, seat: own, presence } = state;
  const sitter = at(info.seats, seat);
  const { kind, free } = sitter;
  const name = at(namesOf(t, info.seats, null), seat);
  const face = at(facesOf(info.seats), seat);
  const taken = kind === 'human' && !free;
  const gone = taken && seat !== own && presence?.seats.includes(seat) === false;
  const hosting = own === info.host;
  // A guest who opened the link in one browser and went on in another would otherwise hold two seats.
  const remove = gone ? () => room.unseat(seat).catch(onRefusal) : taken ? undefined : onRemove;
  const status = taken ? (gone ? 'online.offline' : 'online.connected') : free ? 'online.freeLine' : null;
  return (
    <div class="seat-row" data-seat={seat}>
      {seat !== own && (free ? <span class="face free" /> : <Face face={face} />)}
      {seat === own ? (
        <OwnSeat {...props} face={face} />
      ) : (
        <span class="who">
          <b translate={free}>{free ? t('online.free') : name}</b>
          <small>{status ? t(status) : skillNote(t, sitter)}</small>
        </span>
      )}
      {hosting && !taken && <KindSelect place={seat} seat={sitter} onChange={onKind} />}
      {hosting && remove && <IconButton icon="close" label={t('setup.remove', { name })} onClick={remove} />}
    </div>
  );
}
