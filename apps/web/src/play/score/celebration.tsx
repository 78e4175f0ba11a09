import { useApp } from '../../app/app.ts';
import { Face } from '../../ui/faces/face.tsx';
import type { FaceName } from '../../ui/faces/faces.ts';
import { tallyTime } from '../session.ts';
import { Confetti } from './confetti.tsx';

/** Confetti, and where there is room, the winners' faces under a crown. */
export function Celebration({ faces }: { faces: readonly FaceName[] }) {
  return (
    <>
      {tallyTime(useApp()) > 0 && <Confetti />}
      {faces.length > 0 && (
        <div class="celebration">
          <svg viewBox="0 0 48 30" aria-hidden="true">
            <path d="M7 27 3 8l12 8 9-13 9 13 12-8-4 19Z" />
          </svg>
          {faces.map((face) => (
            <Face key={face} face={face} mood="glad" />
          ))}
        </div>
      )}
    </>
  );
}
