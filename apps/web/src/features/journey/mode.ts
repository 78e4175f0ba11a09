import { signal } from '@preact/signals';
import type { App } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';
import type { Mode } from '../../app/session.ts';
import { createAutosave } from '../../play/autosave.ts';
import { countInStatistics, giveAwards, keepInHistory } from '../../play/results.ts';
import { createAttempt } from './attempt.ts';

/** One try at a stage of a journey. */
export function stageMode({ game, stage, how, ended }: Route<'stage'>, app: App) {
  const attempt = createAttempt(app.profile, game, stage, how === 'again');
  const autosave = createAutosave(app, game, { id: attempt.id }, { saves: attempt.saves });
  if (ended) attempt.result.value = ended;

  const mode: Mode = {
    pauses: true,
    tellsHost: true,
    start(table) {
      table.send(ended ? { type: 'load', record: ended.record } : attempt.opening());
      return autosave.watch();
    },
    place(record) {
      const result = attempt.result.value;
      return {
        route: { name: 'stage', game, stage, ...(result && record && { ended: { ...result, record } }) },
        bookmark: { game, id: `stage/${stage}` },
      };
    },
    ...(!ended && { save: autosave.save }),
    finished(finish) {
      countInStatistics(app, finish, attempt.id, attempt.stage.handicap);
      attempt.finish(finish);
      keepInHistory(app, finish);
      giveAwards(app, finish);
    },
  };

  /** Until the player has seen what the stage is, its dialog opens by itself. */
  return { ...mode, attempt, introduced: signal(how !== 'next') };
}

export type StageMode = ReturnType<typeof stageMode>;
