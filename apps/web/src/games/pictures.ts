import type { Picture } from '@skiptable/table';

/** A game's still pictures. */
export interface GamePictures<View = unknown> {
  cover(): Picture;
  /** The back of a card, if the game has cards. */
  cardBack?(): Picture;
  /** What an answer to the game's question means. */
  answer?(value: string): Picture;
  /** What a seat was left with, on the score screen. */
  remains?(view: View, seat: number): Picture;
}

const FOUND = import.meta.glob<GamePictures>('./*/pictures.ts', { eager: true, import: 'pictures' });

/** They are no part of a game's `AppGame`, so that the home screen's buttons do not wait for the table's art. */
export function picturesOf(game: string): GamePictures {
  const pictures = FOUND[`./${game}/pictures.ts`];
  if (!pictures) throw new Error(`games/${game}/pictures.ts must export pictures`);
  return pictures;
}
