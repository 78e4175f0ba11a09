import type { GameRecord } from '@skiptable/engine';
import type { Match } from '@skiptable/machines';
import { useApp } from '../../app/app.ts';
import { Button } from '../../ui/button.tsx';
import { peopleIn, youIn } from '../../ui/names.ts';
import { ShareButton } from '../share-dialog.tsx';

/** What can be done with any match once it is over. */
export function ScoreActions({ record, match }: { record: GameRecord; match: Match }) {
  const { t, open, features } = useApp();
  const seat = peopleIn(match).length > 1 ? undefined : youIn(match);
  return (
    <div class="row">
      {features.ownerOf('analysis') && (
        <Button onClick={() => open({ name: 'analysis', record, seat })}>{t('analysis.title')}</Button>
      )}
      <ShareButton record={record} />
    </div>
  );
}
