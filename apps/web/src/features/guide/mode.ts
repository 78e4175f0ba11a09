import { botSeat } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { byGame } from '../../app/feature.ts';
import type { Route } from '../../app/routes.ts';
import type { Mode } from '../../app/session.ts';
import { wait } from '../../ui/wait.ts';
import type { Script } from './script.ts';

const SCRIPTS = byGame(import.meta.glob<Script>('./games/*/script.ts', { eager: true, import: 'script' }));

/** Before her move, Mouse leaves time to read a new line. */
const READING_MS = 2200;

/** A short game on the real table, in which each move is shown and explained. It counts for nothing. */
export function guideMode(route: Route<'guide'>, { profile }: App) {
  const { game, record } = route;
  const script = SCRIPTS[game];
  if (!script) throw new Error(`${game} has no guided game`);
  const { steps, options, position } = script;
  const choice = { game, seats: [{ kind: 'human' } as const, botSeat(1)], options, position };
  const mode: Mode = {
    pauses: true,
    tellsHost: false,
    start: (table) =>
      void table.send(record ? { type: 'load', record, undo: false } : { type: 'start', choice, undo: false }),
    place: (now) => ({ route: { ...route, record: now } }),
    finished: profile.of(game).experience.learnRules,
    async think({ moves }, signal) {
      const isNewLine = steps[moves]?.say !== steps[moves - 1]?.say;
      await wait(isNewLine ? READING_MS * profile.settings.pace.value : 0, signal);
      return [steps[moves]?.move ?? ''];
    },
  };
  return { ...mode, game, script };
}

export type GuideMode = ReturnType<typeof guideMode>;
