import type { Game, TableOptions } from '@skiptable/engine';
import { refusal } from '../core/options.ts';
import { ENCODERS } from '../games.ts';
import { type Counts, lengthOf, type Part } from './layout.ts';

/** A game in the numbers that a learning program needs, for one set of options. */
export interface Encoding<View = unknown> {
  /** The version of this game's layout. A model that was trained on one version does not fit another. */
  readonly version: number;
  /** Every move text that the options allow. An action is a place in this list. */
  readonly actions: readonly string[];
  /** The length of an observation. */
  readonly size: number;
  /** The parts of an observation by name, in order. */
  readonly layout: Readonly<Record<string, Part>>;
  /** What `seat` sees in its view, as numbers from 0 to 1, with the seats in turn order from that one. */
  observe(view: View, seat: number): Float32Array;
  /** The same before each part is divided by its `most`, in a quarter of the room. */
  counts(view: View, seat: number): Uint8Array;
  /** The action that has this move text, in its standard form. */
  actionOf(text: string): number;
  /** For each action, 1 if it is among these move texts, and otherwise 0. */
  mask(legal: readonly string[]): Uint8Array;
}

/** The actions and the observation of a game under these options. Throws a `RuleError` for bad input. */
export function encoding<View, Options extends TableOptions>(
  game: Game<unknown, unknown, View, unknown, Options>,
  options?: NoInfer<Options>,
): Encoding<View>;
export function encoding(game: Game, options?: TableOptions): Encoding {
  const found = ENCODERS.find((candidate) => candidate.game === game?.id);
  if (!found) {
    const known = ENCODERS.map((candidate) => candidate.game).join(', ');
    throw refusal('bad-option', 'game', `must be one that has an encoding (${known})`);
  }
  const resolved = game.resolveOptions(options);
  const { version, actions, layout, fits, write } = found.encoder(resolved);
  const parts = Object.values(layout).map(({ start, shape, most }) => ({ start, end: start + lengthOf(shape), most }));
  const size = Math.max(...parts.map(({ end }) => end));
  const divided = parts.filter(({ most }) => most > 1);
  const places = new Map(actions.map((text, action) => [text, action]));

  function filled<List extends Counts>(list: List, view: unknown, seat: number) {
    if (!fits(view)) throw refusal('bad-position', 'view', `must be a view of ${game.id} with the encoding's options`);
    if (!(Number.isInteger(seat) && seat >= 0 && seat < resolved.players)) {
      throw refusal('bad-option', 'seat', `must be a whole number, 0 to ${resolved.players - 1}, not ${String(seat)}`);
    }
    write(view, seat, list);
    return list;
  }

  const counts = (view: unknown, seat: number) => filled(new Uint8Array(size), view, seat);

  function observe(view: unknown, seat: number) {
    const observation = filled(new Float32Array(size), view, seat);
    for (const { start, end, most } of divided) for (let i = start; i < end; i++) observation[i] /= most;
    return observation;
  }

  function actionOf(text: string) {
    const action = places.get(text);
    if (action !== undefined) return action;
    throw refusal('bad-move', 'move', `must be the text of one of the encoding's actions, not ${JSON.stringify(text)}`);
  }

  function mask(legal: readonly string[]) {
    const flags = new Uint8Array(actions.length);
    for (const text of legal) flags[actionOf(text)] = 1;
    return flags;
  }

  return { version, actions, size, layout, observe, counts, actionOf, mask };
}
