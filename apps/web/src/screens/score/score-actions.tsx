import type { Match } from '@skiptable/machines';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { peopleIn, youIn } from '../../kit/names.ts';
import { type Sitting, useApp } from '../app.ts';
import { canShare, ShareDialog } from '../share-dialog.tsx';

/** What can be done once the match is over. */
export function ScoreActions({ sitting: { mode, table }, match }: { sitting: Sitting; match: Match }) {
  const { t, send, go, platform } = useApp();
  const [sharing, setSharing] = useState(false);
  const record = table.record();
  if (!record) return <>{mode.onward?.('rematch')}</>;
  const again = mode.again?.(record, true);
  const seat = peopleIn(match).length > 1 ? undefined : youIn(match);
  const look = () => send({ type: 'look', viewing: { record, seat } });

  return (
    <>
      <div class="row">
        <Button onClick={look}>{t('analysis.title')}</Button>
        {canShare(platform) && <Button onClick={() => setSharing(true)}>{t('share.title')}</Button>}
      </div>
      {mode.onward?.('rematch')}
      {again && (
        <Button main spot="rematch" onClick={() => go(again)}>
          {t('score.rematch')}
        </Button>
      )}
      {sharing && <ShareDialog record={record} onClose={() => setSharing(false)} />}
    </>
  );
}
