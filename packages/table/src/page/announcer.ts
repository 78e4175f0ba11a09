import type { Drawing } from '../drawing.ts';
import type { Showing } from '../options.ts';
import { createTranslator, inWords, type TextOptions } from '../words.ts';
import { make } from './dom.ts';

const KEPT_LINES = 20;

/** Tells screen readers each move, and whose turn it is. */
export function createAnnouncer(root: HTMLElement, drawing: Drawing) {
  const log = make('div', 'unseen', root, { role: 'log' });
  let heard: { seat: Showing['seat']; turn: number } | null = null;

  return (showing: Showing, withEvents: boolean, textOptions: TextOptions) => {
    const { seat, view, legal, outcome } = showing;
    const turn = drawing.parts.turn(view);
    // What one person drew is not left in the page for the next.
    const otherEyes = drawing.parts.hides && seat !== heard?.seat;
    if (otherEyes) log.replaceChildren();
    const said = withEvents ? inWords(drawing, showing, textOptions) : [];
    const { say, name } = createTranslator(drawing.words, textOptions);
    if (legal && !outcome && turn !== heard?.turn) said.push(say('say.turn', { name: name(turn) }));
    heard = { seat, turn };
    if (said.length > 0) make('p', '', log, { text: said.join(' ') });
    if (log.children.length > KEPT_LINES) log.firstChild?.remove();
  };
}
