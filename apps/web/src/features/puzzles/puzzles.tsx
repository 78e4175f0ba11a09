import type { App } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import type { Route } from '../../app/routes.ts';
import { createSession } from '../../play/session.ts';
import { ListScreen } from './list-screen.tsx';
import { puzzleMode } from './mode.ts';
import styles from './puzzles.css?inline';
import { SolvingScreen } from './solving-screen.tsx';

export default (app: App): FeatureCode => ({
  pages: {
    puzzles: { Screen: ListScreen },
    puzzle: {
      createSession: (route: Route<'puzzle'>) => createSession(puzzleMode(route, app), app),
      Table: SolvingScreen,
    },
  },
  styles,
});
