import type { Seat } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import { at } from '../../kit/at.ts';
import { Avatar } from '../../kit/avatar.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { KindSelect } from '../../kit/kind-select.tsx';
import { NameInput } from '../../kit/name-input.tsx';
import { namesOf } from '../../kit/names.ts';
import type { RoomProps } from './room-props.ts';

interface Props extends RoomProps {
  readonly seat: number;
  onKind(kind: Seat['kind']): void;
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
  const { kind, free } = at(info.seats, seat);
  const name = at(namesOf(t, info.seats, null), seat);
  const taken = kind === 'human' && !free;
  const gone = taken && seat !== own && presence?.seats.includes(seat) === false;
  const hosting = own === info.host;
  // A guest who opened the link in one browser and went on in another would otherwise hold two seats.
  const remove = gone ? () => room.unseat(seat).catch(onRefusal) : taken ? undefined : onRemove;
  const status = taken ? (gone ? 'online.offline' : 'online.connected') : free ? 'online.freeLine' : null;
  return (
    <div class="seat-row" data-seat={seat}>
      <Avatar seat={seat} name={name} />
      {seat === own ? (
        <OwnName {...props} />
      ) : (
        <span class="who">
          <b translate={free}>{free ? t('online.free') : name}</b>
          <small>{t(status ?? `kind.${kind}`)}</small>
        </span>
      )}
      {hosting && !taken && <KindSelect seat={seat} kind={kind} onChange={onKind} />}
      {hosting && remove && <IconButton icon="close" label={t('setup.remove', { name })} onClick={remove} />}
    </div>
  );
}
