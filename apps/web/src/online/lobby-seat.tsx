import type { Seat } from '@skiptable/engine';
import type { Room } from '@skiptable/online';
import { useState } from 'preact/hooks';
import { namesOf } from '../app/names.ts';
import { t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import { Avatar } from '../ui/avatar.tsx';
import { IconButton } from '../ui/icon.tsx';
import { KindSelect } from '../ui/kind-select.tsx';
import { NameInput } from '../ui/name-input.tsx';
import { keepName } from './tokens.ts';

interface Props {
  readonly room: Room;
  readonly seat: number;
  onKind(kind: Seat['kind']): void;
  /** Absent if the table cannot do without this seat. */
  readonly onRemove: (() => void) | undefined;
  onRefusal(error: unknown): void;
}

function OwnName({ room, seat, onRefusal }: Props) {
  const [name, setName] = useState(room.state.info.seats[seat]?.name ?? '');

  function rename(typed: string) {
    setName(typed);
    keepName(typed.trim());
    room.rename(typed.trim()).catch(onRefusal);
  }

  return <NameInput label={t('online.name')} placeholder={t('online.name')} value={name} onChange={rename} />;
}

/** Who has a seat, and what the host can do about it. */
export function LobbySeat(props: Props) {
  const { room, seat, onKind, onRemove, onRefusal } = props;
  const { info, seat: own, presence } = room.state;
  const { kind, free } = at(info.seats, seat);
  const name = at(namesOf(info.seats, null), seat);
  const taken = kind === 'human' && !free;
  const gone = taken && seat !== own && presence?.seats.includes(seat) === false;
  const hosting = own === info.host;
  // A guest who opened the link in one browser and went on in another would otherwise hold two seats.
  const remove = gone ? () => room.unseat(seat).catch(onRefusal) : taken ? undefined : onRemove;
  const state = taken ? (gone ? 'online.offline' : 'online.connected') : free ? 'online.freeLine' : null;
  return (
    <div class="seat-row" data-seat={seat}>
      <Avatar seat={seat} name={name} />
      {seat === own ? (
        <OwnName {...props} />
      ) : (
        <span class="who">
          <b>{free ? t('online.free') : name}</b>
          <small>{t(state ?? `kind.${kind}`)}</small>
        </span>
      )}
      {hosting && !taken && <KindSelect seat={seat} kind={kind} onChange={onKind} />}
      {hosting && remove && <IconButton icon="close" label={t('setup.remove', { name })} onClick={remove} />}
    </div>
  );
}
