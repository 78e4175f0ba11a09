import { signal } from '@preact/signals';
import type { App } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';
import type { Mode } from '../../app/session.ts';
import { createAutosave } from '../../play/autosave.ts';
import { createAttempt } from './attempt.ts';

/** One try at a stage of a journey. */
export function stageMode(route: Route<'stage'>, app: App) {
  const { game, stage, how } = route;
  const attempt = createAttempt(
    app.profile,
    game,
    stage,
    how === 'again',
    route.attempt && { ...route.attempt, record: route.record },
  );
  const autosave = createAutosave(app, game, attempt.label);
  attempt.result.value = route.result ?? null;

  const mode: Mode = {
    pauses: true,
    tellsHost: true,
    start: (table) => autosave.start(table, route, attempt.deal()),
    place(record) {
      const own = { attempt: { id: attempt.label.id, helped: attempt.helped() }, result: attempt.result.value };
      return {
        route: record ? { name: 'stage', game, stage, ...own, ...autosave.carry(record) } : route,
        bookmark: { game, id: `stage/${stage}` },
      };
    },
    save: autosave.save,
    finished(finish) {
      attempt.finish(finish);
      autosave.finish(finish, attempt.stage.handicap);
    },
  };

  /** Until the player has seen what the stage is, its dialog opens by itself. */
  return { ...mode, attempt, introduced: signal(how !== 'next') };
}

export type StageMode = ReturnType<typeof stageMode>;
