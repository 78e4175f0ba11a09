import { IconButton } from '../../kit/icon.tsx';
import { useLate } from '../../kit/use-late.ts';
import { useApp } from '../app.ts';

const load = () => import('./screens.tsx');

/** What is up while a screen or a stage is being fetched. */
export function Waiting() {
  const { t, goBack } = useApp();
  return (
    <main class="play">
      <div class="loading">
        <IconButton icon="close" label={t('dialog.close')} onClick={goBack} />
      </div>
    </main>
  );
}

/** A game's road, or without one the trophies. They are fetched when one is first opened. */
export function JourneyScreen({ road }: { road: string | null }) {
  const late = useLate(load);
  return late ? <late.Screens road={road} /> : <Waiting />;
}
