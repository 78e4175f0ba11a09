import type { App } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import type { Route } from '../../app/routes.ts';
import { createSession } from '../../play/session.ts';
import { stageMode } from './mode.ts';
import road from './road/road.css?inline';
import { RoadScreen } from './road/road-screen.tsx';
import stage from './stage.css?inline';
import { StageScreen } from './stage-screen.tsx';
import { NewTrophies } from './trophies/new-trophies.tsx';
import trophies from './trophies/trophies.css?inline';
import { TrophiesScreen } from './trophies/trophies-screen.tsx';

export default (app: App): FeatureCode => ({
  pages: {
    road: { Screen: RoadScreen },
    trophies: { Screen: TrophiesScreen },
    stage: { createSession: (route: Route<'stage'>) => createSession(stageMode(route, app), app), Table: StageScreen },
  },
  parts: { score: NewTrophies },
  styles: stage + road + trophies,
});
