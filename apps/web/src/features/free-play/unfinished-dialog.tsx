import { useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { routeToSave } from '../../app/reopen.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import type { Route } from '../../app/routes.ts';
import { dailyTitle } from '../../play/daily-title.ts';
import type { Save } from '../../profile/saves.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { namesOf } from '../../ui/names.ts';
import { Question } from '../../ui/question.tsx';

/** The matches that made way for a later one. They stay until they are finished, or deleted here. */
export function UnfinishedDialog({ route: { game } }: { route: Route<'unfinished'> }) {
  const app = useApp();
  const { t, list, replace, goBack, locale, profile } = app;
  const { saves } = profile.of(game);
  const [toDelete, setToDelete] = useState<Save | null>(null);
  const keep = () => setToDelete(null);

  const titleOf = ({ date, record }: Save) => (date ? dailyTitle({ t, locale }, date) : list(namesOf(t, record.seats)));

  function progressOf({ record: { target, rounds } }: Save) {
    const moves = t('saves.moves', { count: rounds.at(-1)?.moves.length ?? 0 });
    return target
      ? `${t('table.round', { round: rounds.length })} · ${t('table.target', { target })} · ${moves}`
      : moves;
  }

  function discard({ id }: Save) {
    saves.discard(id);
    keep();
    if (saves.others().length === 0) goBack();
  }

  function continueButton(save: Save) {
    const route = routeToSave(app, save);
    return route && <Button onClick={() => replace(route)}>{t('home.continue')}</Button>;
  }

  return (
    <>
      <RouteDialog title={t('home.unfinished')}>
        <p class="aside">{t('saves.line')}</p>
        {saves.others().map((save) => (
          <div class="seat-row" key={save.id}>
            <span class="who">
              <b translate={false}>{titleOf(save)}</b>
              <small>{progressOf(save)}</small>
            </span>
            {continueButton(save)}
            <IconButton icon="delete" label={t('saves.delete')} onClick={() => setToDelete(save)} />
          </div>
        ))}
      </RouteDialog>
      {toDelete && (
        <Question
          title={t('saves.sure')}
          line={`${titleOf(toDelete)} · ${progressOf(toDelete)}`}
          safe={{ text: t('saves.keep'), run: keep }}
          other={{ text: t('saves.delete'), run: () => discard(toDelete) }}
        />
      )}
    </>
  );
}
