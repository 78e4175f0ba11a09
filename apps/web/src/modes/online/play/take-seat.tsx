import { Button } from '../../../kit/button.tsx';
import type { RoomProps } from '../room-props.ts';

/** For a spectator, while a seat is free or has been given up. */
export function TakeSeat({ room, services: { t, profile }, onRefusal }: RoomProps) {
  const sit = () => room.sit(profile.tokens.ownName(), profile.settings.now.value.face).catch(onRefusal);
  return (
    <Button main spot="sit" onClick={sit}>
      {t('online.sit')}
    </Button>
  );
}

export const maySit = ({ state: { seat, info } }: RoomProps) => seat === null && info.seats.some(({ free }) => free);
