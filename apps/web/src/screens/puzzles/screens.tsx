import { useEffect, useRef } from 'preact/hooks';
import { useSay } from '../../games/puzzles/words/words.ts';
import { LateStyle } from '../../kit/late-style.tsx';
import type { Solving } from '../../modes/puzzle/solving.ts';
import type { Sitting } from '../app.ts';
import { Waiting } from '../journey/journey-screen.tsx';
import { loadTable } from '../load-table.ts';
import { ListScreen } from './list-screen.tsx';
import css from './puzzles.css?inline';
import { SolvingScreen } from './solving-screen.tsx';

export function Screens({ list, sitting }: { list: string | null; sitting: Sitting | null }) {
  const say = useSay();
  /** The list opens at the grade of the puzzle that was left for it. */
  const latest = useRef<Solving | null>(null);
  const solving = sitting?.mode.solving?.value;
  if (solving) latest.current = solving;
  // If it fails, the table asks again.
  useEffect(() => void loadTable().catch(() => {}), []);

  function screen() {
    if (say && sitting && solving) return <SolvingScreen key={solving} {...{ sitting, solving, say }} />;
    if (say && list && !sitting) return <ListScreen game={list} latest={latest.current} say={say} />;
    return <Waiting />;
  }

  return (
    <>
      <LateStyle css={css} />
      {screen()}
    </>
  );
}
