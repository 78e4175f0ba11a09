import { PrivateLinkDialog } from '../../../remote/private-link.tsx';
import { seatLink } from '../links.ts';
import type { RoomProps } from '../room-props.ts';

export const MoveSeat = ({ room, state, app: { t }, onClose }: RoomProps & { onClose(): void }) => (
  <PrivateLinkDialog link={seatLink(state.info.id, room.token)} line={t('move.line')} onClose={onClose} />
);
