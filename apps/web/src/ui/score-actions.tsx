import type { Match } from '@skiptable/machines';
import { useState } from 'preact/hooks';
import { rematch } from '../app/begin.ts';
import { lastDaily } from '../app/daily.ts';
import { peopleIn } from '../app/names.ts';
import { table } from '../app/session.ts';
import { sitting } from '../app/sitting.ts';
import { t } from '../i18n/translate.ts';
import { viewing } from '../replay/viewing.ts';
import { Button } from './button.tsx';
import { DailyDialog } from './daily-dialog.tsx';
import { OnwardButton } from './onward-button.tsx';
import { ShareDialog } from './share-dialog.tsx';

/** What can be done once the match is over. */
export function ScoreActions({ match, names }: { match: Match; names: readonly string[] }) {
  const [dialog, setDialog] = useState<'share' | 'daily' | null>(null);
  const close = () => setDialog(null);
  const record = table.record();
  const daily = sitting.get().kind === 'daily' ? lastDaily(match.game.id) : null;
  const people = peopleIn(match);
  return (
    <>
      {record && (
        <div class="row">
          <Button onClick={() => viewing.set({ mode: 'replay', record })}>{t('replay.title')}</Button>
          {people.map((seat) => (
            <Button key={seat} onClick={() => viewing.set({ mode: 'review', record, seat })}>
              {people.length > 1 ? `${t('review.title')}: ${names[seat]}` : t('review.title')}
            </Button>
          ))}
          <Button onClick={() => setDialog('share')}>{t('share.title')}</Button>
        </div>
      )}
      {daily ? (
        <Button main onClick={() => setDialog('daily')}>
          {t('daily.share')}
        </Button>
      ) : (
        <OnwardButton spot="rematch" onClick={rematch} />
      )}
      {record && dialog === 'share' && <ShareDialog record={record} onClose={close} />}
      {daily && dialog === 'daily' && <DailyDialog game={match.game.id} result={daily} onClose={close} />}
    </>
  );
}
