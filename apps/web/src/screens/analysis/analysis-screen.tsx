import { useLate } from '../../kit/use-late.ts';
import type { Viewing } from '../app.ts';
import { Waiting } from './waiting.tsx';

const load = () => import('./analysis.tsx');

/** The analysis, which is fetched when it is first opened. */
export function AnalysisScreen(viewing: Viewing) {
  const late = useLate(load);
  return late ? <late.Analysis {...viewing} /> : <Waiting />;
}
