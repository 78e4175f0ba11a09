import { CopyField } from '../../../ui/copy-field.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { RoomProps } from '../room-props.ts';
import { seatLink } from '../server.ts';
import { LocalWarning } from './invitation.tsx';
import { QrCode } from './qr-code.tsx';

export function MoveSeat({ room, state, app: { t }, onClose }: RoomProps & { onClose(): void }) {
  const link = seatLink(state.info.id, room.token);
  return (
    <Dialog title={t('move.title')} onClose={onClose}>
      <p>{t('move.line')}</p>
      <QrCode text={link} label={t('invite.qr')} />
      <CopyField text={link} label={t('move.link')} action={t('share.copy')} />
      <LocalWarning />
    </Dialog>
  );
}
