import type { GameRecord } from '@skiptable/engine';

/** The owner of the entries of a device's first player, who for most is its only one. */
export const FIRST_PLAYER = 'me';
/** The owner of the entries that are no one player's. */
export const DEVICE = 'all';

/** Tells one thing from any other, across tabs and devices. */
export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

/** A short name for a text. Stored replays go by it, so it must not change. */
export function hashOf(text: string): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return `${hash}-${text.length}`;
}

/** Equal for the same deals and moves, whoever tells of them and under whatever names. */
export const replayId = ({ game, rounds }: GameRecord) =>
  hashOf(JSON.stringify([game, rounds.map(({ seed, moves }) => [seed, moves])]));

/** That of a day's deal, which is one match on every device. */
export const dailyId = (date: string, gentle = false) => `daily/${date}${gentle ? '/gentle' : ''}`;

/** Whether it is that of a day's deal against the gentle opponent. */
export const isGentleId = (id: string) => /^daily\/[^/]+\/gentle/.test(id);

/** That of a deal which is played afresh after it was deleted. */
export const retryId = (id: string) => `${id}~${newId()}`;

/** Such a deal still has only one result. */
export const resultId = (id: string) => id.replace(/~.*/, '');
