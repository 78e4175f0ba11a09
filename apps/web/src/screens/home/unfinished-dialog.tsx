import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { namesOf } from '../../kit/names.ts';
import { dailyTitle } from '../../modes/daily/daily-title.ts';
import { ticketTo } from '../../modes/mode.ts';
import type { Save } from '../../profile/saves.ts';
import { useApp } from '../app.ts';

/** The matches that made way for a later one. They stay until they are finished, or deleted here. */
export function UnfinishedDialog({ game, onClose }: { game: string; onClose(): void }) {
  const { t, list, go, locale, profile } = useApp();
  const { saves } = profile.of(game);
  const [doomed, setDoomed] = useState<Save | null>(null);
  const spare = () => setDoomed(null);

  const titleOf = ({ date, record }: Save) => (date ? dailyTitle({ t, locale }, date) : list(namesOf(t, record.seats)));

  function progressOf({ record: { target, rounds } }: Save) {
    const moves = t('saves.moves', { count: rounds.at(-1)?.moves.length ?? 0 });
    return target
      ? `${t('table.round', { round: rounds.length })} · ${t('table.target', { target })} · ${moves}`
      : moves;
  }

  function discard({ id }: Save) {
    saves.discard(id);
    spare();
    if (saves.others().length === 0) onClose();
  }

  return (
    <>
      <Dialog title={t('saves.title')} onClose={onClose}>
        <p class="aside">{t('saves.line')}</p>
        {saves.others().map((save) => (
          <div class="seat-row" key={save.id}>
            <span class="who">
              <b translate={false}>{titleOf(save)}</b>
              <small>{progressOf(save)}</small>
            </span>
            <Button onClick={() => go(ticketTo(save))}>{t('home.continue')}</Button>
            <IconButton icon="delete" label={t('saves.delete')} onClick={() => setDoomed(save)} />
          </div>
        ))}
      </Dialog>
      {doomed && (
        <Dialog
          title={t('saves.sure')}
          class="slim"
          onClose={spare}
          footer={
            <>
              <Button main onClick={spare}>
                {t('saves.keep')}
              </Button>
              <Button onClick={() => discard(doomed)}>{t('saves.delete')}</Button>
            </>
          }
        >
          <p>{`${titleOf(doomed)} · ${progressOf(doomed)}`}</p>
        </Dialog>
      )}
    </>
  );
}
