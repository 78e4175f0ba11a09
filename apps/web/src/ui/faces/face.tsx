import portraits from '#portraits';
import type { FaceName, Mood } from './faces.ts';

export const faceUrl = (face: FaceName, mood: Mood = 'calm') => `${portraits[face]}#${mood}`;

/** A round portrait. It is decoration: a name always stands beside it. */
export function Face({ face, mood }: { face: FaceName; mood?: Mood }) {
  return <img class="face" src={faceUrl(face, mood)} alt="" draggable={false} />;
}
