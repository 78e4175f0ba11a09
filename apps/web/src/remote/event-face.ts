import { at } from '../ui/at.ts';
import { OWN_FACES, type OwnFace } from '../ui/faces/faces.ts';

/** The face of an event's player. One who has chosen none gets one by their name, which the standings and each table know. */
export function eventFace({ name = '', face }: { name?: string | undefined; face?: string | undefined }): OwnFace {
  const sum = [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return OWN_FACES.find((one) => one === face) ?? at(OWN_FACES, sum % OWN_FACES.length);
}
