import type { Seat } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import { at } from '../../kit/at.ts';
import { facesOf } from '../../kit/cast/cast.ts';
import { Face } from '../../kit/cast/face.tsx';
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

function OwnName({ room, state, services: { t, profile }, seat, onRefusal }: Props) {
  const [name, setName] = useState(state.info.seats[seat]?.name ?? '');

  function rename(typed: string) {
    setName(typed);
    profile.tokens.keepName(typed.trim());
    room.rename(typed.trim()).catch(onRefusal);
  }

  return <NameInput label={t('online.name')} placeholder={t('online.name')} value={name} onChange={rename} />;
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
  const taken = kind === 'human' && !free;
  const gone = taken && seat !== own && presence?.seats.includes(seat) === false;
  const hosting = own === info.host;
  // A guest who opened the link in one browser and went on in another would otherwise hold two seats.
  const remove = gone ? () => room.unseat(seat).catch(onRefusal) : taken ? undefined : onRemove;
  const status = taken ? (gone ? 'online.offline' : 'online.connected') : free ? 'online.freeLine' : null;
  return (
    <div class="seat-row" data-seat={seat}>
      <Face face={at(facesOf(info.seats), seat)} />
      {seat === own ? (
        <OwnName {...props} />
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
