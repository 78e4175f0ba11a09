// For callers without types: each mistake is named, before anything changes.
import type { Parts } from './drawing.ts';
import type { MountOptions, Showing, TableSettings } from './options.ts';
import { checkTheme } from './theme/check-theme.ts';

function checkMoves(name: string, given: unknown) {
  const moves = given ?? [];
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== 'string')) {
    throw new TypeError(`${name} must be a list of moves' texts, from the game's formatMove()`);
  }
}

export function checkSettings(settings: TableSettings) {
  const { pace = 1, language = 'en', taps = 'two', print = 'normal', closeUp = [], arrows, playedArrows } = settings;
  if (!Array.isArray(closeUp)) throw new TypeError('closeUp must be a list of squares, such as ["a1", "e5"]');
  if (print !== 'normal' && print !== 'large') throw new RangeError(`print must be "normal" or "large", not ${print}`);
  checkTheme(settings.theme);
  checkMoves('arrows', arrows);
  checkMoves('playedArrows', playedArrows);
  if (taps !== 'one' && taps !== 'two') throw new RangeError(`taps must be "one" or "two", not ${taps}`);
  if (!(Number.isFinite(pace) && pace >= 0)) throw new RangeError(`pace must be a number, 0 or more, not ${pace}`);
  try {
    Intl.getCanonicalLocales(language);
  } catch {
    throw new RangeError(`language must be a tag such as "de" or "pt-BR", not "${language}"`);
  }
}

export function checkMount(element: HTMLElement, options: MountOptions<unknown, unknown>) {
  if (typeof element?.append !== 'function') throw new TypeError(`mountTable needs an element, not ${element}`);
  if (!options?.drawing?.parts) throw new TypeError('mountTable needs a drawing, such as skippityDrawing');
  checkSettings(options);
}

export function checkShowing(parts: Parts, showing: Showing) {
  const seats = showing?.view ? parts.seats(showing.view) : undefined;
  if (!seats) throw new TypeError(`view must be a view of ${parts.game}, from the game's view() or toPosition()`);
  for (const name of ['seat', 'near'] as const) {
    const seat = showing[name] ?? 0;
    const exists = Number.isInteger(seat) && seat >= 0 && seat < seats;
    if (!exists) throw new RangeError(`${name} must be 0 to ${seats - 1}, not ${seat}`);
  }
  checkMoves('legal', showing.legal);
}
