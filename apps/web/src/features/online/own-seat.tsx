import { useState } from 'preact/hooks';
import { at } from '../../ui/at.ts';
import type { OwnFace } from '../../ui/faces/faces.ts';
import { facesOf } from '../../ui/faces/opponents.ts';
import { OwnFaceButton } from '../../ui/faces/own-face.tsx';
import { NameInput } from '../../ui/name-input.tsx';
import type { RoomProps } from './room-props.ts';

/** The player's face and name, which they can change. */
export function OwnSeat({ room, state: { info }, app, seat, onRefusal, onTyping }: RoomProps & { seat: number }) {
  const { t, choose } = app;
  const [name, setName] = useState(info.seats[seat]?.name ?? '');

  function rename(typed: string) {
    setName(typed);
    choose({ name: typed.trim() });
    room.rename(typed.trim()).catch(onRefusal);
  }

  function setFace(chosen: OwnFace) {
    choose({ face: chosen });
    room.rename(name.trim(), chosen).catch(onRefusal);
  }

  return (
    <>
      <OwnFaceButton name={t('seat.you')} face={at(facesOf(info.seats), seat)} onChange={setFace} />
      <NameInput
        label={t('online.name')}
        placeholder={t('online.name')}
        value={name}
        onChange={rename}
        onTyping={onTyping}
      />
    </>
  );
}
