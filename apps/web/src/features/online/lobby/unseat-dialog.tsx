import { Button } from '../../../ui/button.tsx';
import { useUi } from '../../../ui/context.ts';
import { Dialog } from '../../../ui/dialog.tsx';

interface Props {
  readonly name: string;
  onRemove(): void;
  onClose(): void;
}

/** In a slow game a guest who is not connected has not gone, so the host is asked first. */
export function UnseatDialog({ name, onRemove, onClose }: Props) {
  const { t } = useUi();
  function remove() {
    onRemove();
    onClose();
  }

  const buttons = (
    <>
      <Button main onClick={onClose}>
        {t('unseat.keep')}
      </Button>
      <Button onClick={remove}>{t('unseat.remove')}</Button>
    </>
  );
  return (
    <Dialog title={t('unseat.sure', { name })} class="slim" onClose={onClose} footer={buttons}>
      <p>{t('unseat.line')}</p>
    </Dialog>
  );
}
