import { IconButton } from '../../kit/icon.tsx';
import { useApp } from '../app.ts';

/** A game's road, or without a game the trophies. */
export function JourneyScreen(_: { game?: string }) {
  const { t, send } = useApp();
  return (
    <main class="play">
      <div class="loading">
        <IconButton icon="close" label={t('dialog.close')} onClick={() => send({ type: 'back' })} />
      </div>
    </main>
  );
}
