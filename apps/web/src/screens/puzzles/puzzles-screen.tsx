import { useLate } from '../../kit/use-late.ts';
import type { Sitting } from '../app.ts';
import { Waiting } from '../journey/journey-screen.tsx';

const load = () => import('./screens.tsx');

/** The puzzle of a sitting, or without one a game's list. They are fetched when one is first opened. */
export function PuzzlesScreen(props: { list: string | null; sitting: Sitting | null }) {
  const late = useLate(load);
  return late ? <late.Screens {...props} /> : <Waiting />;
}
