import { applyEvent, type SkippityEvent, type SkippityPosition, tally } from '@skiptable/engine/skippity';
import { at } from '../art/geometry.ts';
import type { Parts } from '../drawing.ts';
import { announce, sound } from './announcements.ts';
import { arrows } from './arrows.ts';
import { COLOURS } from './art.ts';
import { chains } from './chains.ts';
import { clip } from './clips.ts';
import { layout, type SkippityLayout } from './layout.ts';
import { picture } from './picture.ts';
import { pictures } from './pictures.ts';
import { spots, squareOf } from './squares.ts';
import { type Translator, WORDS } from './words.ts';

const parts: Parts<SkippityPosition, SkippityEvent, SkippityLayout> = {
  game: 'skippity',
  hides: false,
  seats: ({ board, captured }) => (typeof board?.[0] === 'string' ? captured?.length : undefined),
  turn: (view) => view.turn,
  opens: (event) => event.type === 'deal',
  applyEvent,
  readMove(text) {
    const [source, target] = text.split('-');
    return source && target ? { source, target } : null;
  },
  writeMove: (source, target) => `${source}-${target}`,
  held: (view) => view.chain,
  obvious({ target }, ways) {
    const [only, other] = ways.filter((way) => way.target === target);
    return only && !other ? [only.move] : [];
  },
  chains,
  board: {
    size: ({ board }) => board.length,
    squareOf,
    spotsOf: (event) => (event.type === 'hop' ? [event.from, event.to] : event.type === 'lift' ? event.squares : []),
  },
  layout,
  spots,
  arrows,
  picture,
  clip,
  sound,
  announce,
  placeName: (square) => square,
  prompt({ picked, held, oneTap, longest }, { say }: Translator) {
    if (held) return say('skippity.chain');
    if (!picked) return say(oneTap.size > 0 ? 'skippity.quick' : 'skippity.pick');
    if (longest > 1) return say('skippity.longest', { count: longest });
    return say(longest > 0 ? 'skippity.land' : 'skippity.stuck');
  },
  score(view, seat, { say }: Translator) {
    const { sets, counts } = tally(at(view.captured, seat));
    const held = COLOURS.map((colour, i) => `${say(`colour.${colour}`)} ${counts[i]}`).join(', ');
    return { value: sets, unit: say('unit.sets', { count: sets }), spoken: say('spot.captured', { counts: held }) };
  },
};

/** Skippity on the table, with its English `words`, and still `pictures` for `paintPicture`. */
export const skippityDrawing = { words: WORDS, pictures, parts };
