import { at } from '../../../ui/at.ts';
import { Face } from '../../../ui/faces/face.tsx';
import { OWN_FACES } from '../../../ui/faces/faces.ts';
import { facesOf } from '../../../ui/faces/opponents.ts';
import type { Friend } from './friends.ts';

/** Somebody who has chosen none has the one that they had across a table for two. */
export const FriendFace = ({ friend: { face = OWN_FACES[1] } }: { friend: Friend }) => (
  <Face face={at(facesOf([{ kind: 'human', face }]), 0)} />
);
