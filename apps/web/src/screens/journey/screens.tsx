import { useEffect } from 'preact/hooks';
import { useWords } from '../../games/journey/words/words.ts';
import { StageStyle } from '../../modes/journey/in-play.tsx';
import { loadTable } from '../load-table.ts';
import { TrophiesScreen } from '../trophies/trophies-screen.tsx';
import { RoadScreen } from './road-screen.tsx';

export function Screens({ road }: { road: string | null }) {
  const words = useWords();
  // If it fails, the table asks again.
  useEffect(() => void loadTable().catch(() => {}), []);
  if (!words) return null;
  return (
    <>
      <StageStyle />
      {road ? <RoadScreen game={road} words={words} /> : <TrophiesScreen words={words} />}
    </>
  );
}
