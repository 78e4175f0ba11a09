import { useUi } from '../ui/context.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { LocalWarning } from './invitation.tsx';
import { QrCode } from './qr-code.tsx';

/** A private link, to take a seat or a role to another device. `line` says what it gives. */
export function PrivateLinkDialog({ link, line, onClose }: { link: string; line: string; onClose(): void }) {
  const { t } = useUi();
  return (
    <Dialog title={t('move.title')} onClose={onClose}>
      <p>{line}</p>
      <QrCode text={link} label={t('invite.qr')} />
      <CopyField text={link} label={t('move.link')} action={t('share.copy')} />
      <LocalWarning />
    </Dialog>
  );
}
