import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Dialog } from '../dialog.tsx';
import { Face } from './face.tsx';
import { FacePicker } from './face-picker.tsx';
import { type FaceName, OWN_FACES, type OwnFace } from './faces.ts';

/** A person's face, as a button that offers the others. */
export function OwnFaceButton(props: { name: string; face: FaceName; onChange(face: OwnFace): void }) {
  const { name, face, onChange } = props;
  const { t } = useUi();
  const [open, setOpen] = useState(false);
  const label = t('setup.face', { name });
  return (
    <>
      <button type="button" class="own-face" aria-label={label} title={label} onClick={() => setOpen(true)}>
        <Face face={face} />
      </button>
      {open && (
        <Dialog title={t('setup.pickFace')} class="slim" onClose={() => setOpen(false)}>
          <FacePicker {...{ label, onChange }} faces={OWN_FACES} value={face} />
        </Dialog>
      )}
    </>
  );
}
