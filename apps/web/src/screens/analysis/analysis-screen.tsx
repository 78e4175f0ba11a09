import { IconButton } from '../../kit/icon.tsx';
import { useLate } from '../../kit/use-late.ts';
import { useApp, type Viewing } from '../app.ts';
import { TableScreen } from '../table-screen.tsx';

const load = () => import('./screens.ts');

/** The replay or the review, which are fetched when one is first opened. */
export function AnalysisScreen({ record, seat }: Viewing) {
  const { t, send } = useApp();
  const late = useLate(load);
  if (late)
    return seat === undefined ? <late.ReplayScreen record={record} /> : <late.ReviewScreen {...{ record, seat }} />;
  const close = <IconButton icon="close" label={t('dialog.close')} onClick={() => send({ type: 'back' })} />;
  return (
    <main class="play">
      <TableScreen
        title={t(seat === undefined ? 'replay.title' : 'review.title')}
        holder={null}
        table={null}
        menu={close}
        actions={null}
      />
    </main>
  );
}
