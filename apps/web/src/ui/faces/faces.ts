import type { Opponent } from './opponents.ts';

export const MOODS = ['calm', 'thinking', 'glad', 'sorry'] as const;
export type Mood = (typeof MOODS)[number];

/** Those that people choose from. None is an opponent's, so that a person is never taken for a bot. */
export const OWN_FACES = ['cat', 'dog', 'bear', 'panda', 'pig', 'koala', 'penguin', 'lion'] as const;
export type OwnFace = (typeof OWN_FACES)[number];

export type FaceName = Opponent | OwnFace;
