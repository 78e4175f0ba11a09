import type { EventTable } from '@skiptable/online';
import { allows } from '../../platform/platform.ts';
import { download } from '../../play/download.ts';
import { Button } from '../../ui/button.tsx';
import { formatCsv, matchRows, standingRows } from './csv.ts';
import type { EventProps } from './event-props.ts';
import { titleOf } from './words.ts';

export function SaveButtons({ event, state, app, onRefusal }: EventProps) {
  const { t, platform } = app;
  const save = (what: string, rows: Parameters<typeof formatCsv>[0]) =>
    download(`${titleOf(state)} ${what}`, formatCsv(rows, navigator.language), 'text/csv');

  async function saveMatches() {
    const rounds: (readonly EventTable[])[] = [];
    for (let round = 1; round <= state.round; round++) rounds.push(await event.tables(round));
    save(t('event.matches'), matchRows(app, state.game, rounds));
  }

  return (
    allows(platform, 'downloads') &&
    state.round > 0 && (
      <div class="row">
        <Button onClick={() => save(t('standings.title'), standingRows(app, state))}>{t('event.saveStandings')}</Button>
        <Button onClick={() => saveMatches().catch(onRefusal)}>{t('event.saveMatches')}</Button>
      </div>
    )
  );
}
