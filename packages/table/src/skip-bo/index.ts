import { applyEvent, type SkipBoEvent, type SkipBoPosition } from '@skiptable/engine/skip-bo';
import type { Parts } from '../drawing.ts';
import { announce, isBuild, placeName, prompt, sound } from './announcements.ts';
import { arrows } from './arrows.ts';
import { clip } from './clips.ts';
import { layout, type SkipBoLayout } from './layout.ts';
import { obvious } from './obvious.ts';
import { picture } from './picture.ts';
import { pictures } from './pictures.ts';
import { recap } from './recap.ts';
import { spots } from './spots.ts';
import { spread } from './spread.ts';
import { teams } from './teams.ts';
import { WORDS } from './words.ts';

const parts: Parts<SkipBoPosition, SkipBoEvent, SkipBoLayout> = {
  game: 'skip-bo',
  hides: true,
  seats: ({ players, builds }) => builds && players?.length,
  turn: (view) => view.turn,
  opens: (event) => event.type === 'start',
  applyEvent,
  readMove(text) {
    const [source, target, choice] = text.split(/[>=]/);
    return source && target ? { source, target, choice } : null;
  },
  writeMove: (source, target) => `${source}>${target}`,
  // Any hand card can be discarded, so only building makes a card worth a highlight.
  notable: isBuild,
  obvious,
  carefulWord: 'skip-bo.discardButton',
  endsByButton: ({ rules }) => rules.discard === 'optional',
  recap,
  teams,
  layout,
  spots,
  arrows,
  picture,
  clip,
  sound,
  announce,
  placeName,
  prompt,
  choosing: { ask: 'table.number', advise: 'hint.number' },
  spread,
};

/** Skip-Bo on the table, with its English `words`, and still `pictures` for `paintPicture`. */
export const skipBoDrawing = { words: WORDS, pictures, parts };
