import type { Match } from '@skiptable/machines';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { namesIn, peopleIn } from '../../kit/names.ts';
import { type Sitting, useApp } from '../app.ts';
import { canShare, ShareDialog } from '../share-dialog.tsx';

/** What can be done once the match is over. */
export function ScoreActions({ sitting: { mode, table }, match }: { sitting: Sitting; match: Match }) {
  const { t, send, go, platform } = useApp();
  const [dialog, setDialog] = useState<'share' | 'review' | null>(null);
  const close = () => setDialog(null);
  const record = table.record();
  if (!record) return <>{mode.onward?.('rematch')}</>;
  const [people, names, again] = [peopleIn(match), namesIn(t, match), mode.again?.(record, true)];
  const look = (seat?: number) => send({ type: 'look', viewing: { record, seat } });

  return (
    <>
      <div class="row">
        <Button onClick={() => look()}>{t('replay.title')}</Button>
        {people.length > 0 && (
          <Button onClick={() => (people.length > 1 ? setDialog('review') : look(people[0]))}>
            {t('review.title')}
          </Button>
        )}
        {canShare(platform) && <Button onClick={() => setDialog('share')}>{t('share.title')}</Button>}
      </div>
      {mode.onward?.('rematch')}
      {again && (
        <Button main spot="rematch" onClick={() => go(again)}>
          {t('score.rematch')}
        </Button>
      )}
      {dialog === 'share' && <ShareDialog record={record} onClose={close} />}
      {dialog === 'review' && (
        <Dialog title={t('review.title')} class="slim" onClose={close}>
          {people.map((seat) => (
            <Button key={seat} onClick={() => look(seat)}>{`${t('review.title')}: ${names[seat]}`}</Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
