import { IconButton } from '../../kit/icon.tsx';
import { useApp } from '../app.ts';
import { TableScreen } from '../table-screen.tsx';

/** Until the analysis and its words have come. */
export function Waiting() {
  const { t, send } = useApp();
  const close = <IconButton icon="close" label={t('dialog.close')} onClick={() => send({ type: 'back' })} />;
  return (
    <main class="play">
      <TableScreen title={t('analysis.title')} holder={null} table={null} menu={close} actions={null} />
    </main>
  );
}
