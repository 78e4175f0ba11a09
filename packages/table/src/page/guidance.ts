import { END, othersTurn, type Parts } from '../drawing.ts';
import type { ControlsState } from '../input/controls.ts';
import type { TableSettings } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import type { Translator } from '../words.ts';

export interface GuidanceLine {
  readonly text: string;
  readonly tone?: 'advice' | 'quiet' | 'refused' | undefined;
  /** Said to screen readers only, in place of the arrows. */
  readonly spoken?: string | undefined;
}

function ownText(
  parts: Parts,
  { showing, scene, layout, motion }: Frame,
  { offer }: ControlsState,
  translator: Translator,
): string {
  if (motion === 'deal') return translator.say('table.dealing');
  const isLive = showing.legal || layout.screenScale;
  if (!isLive || showing.outcome) return '';
  if (offer && motion !== 'other') return parts.prompt(offer, translator);
  const mover = parts.turn(scene.view);
  return mover === scene.viewer ? '' : translator.say('table.playing', { name: translator.name(mover) });
}

/** The first step's choice is in the line itself, so only a `later` one has it spoken. */
function spokenStep(parts: Parts, move: string, later: boolean, translator: Translator): string {
  const way = parts.readMove(move);
  if (!way) return move === END ? translator.say('table.end') : '';
  const [from, to] = [parts.placeName(way.source, translator), parts.placeName(way.target, translator)];
  const choice = later && way.choice && parts.choosing && translator.say(parts.choosing.advise, { number: way.choice });
  return [translator.say('say.move', { from, to }), choice || []].flat().join(' ');
}

/** The line that says what to do now: the host's or the table's own, with what an arrow cannot show. */
export function guidance(
  parts: Parts,
  frame: Frame,
  controlsState: ControlsState,
  settings: TableSettings,
  translator: Translator,
): GuidanceLine {
  const line = settings.prompt ?? { text: ownText(parts, frame, controlsState, translator) };
  const moves = (!frame.motion && settings.arrows) || [];
  const way = moves[0] ? parts.readMove(moves[0]) : null;
  const choice =
    way?.choice && parts.choosing ? ` ${translator.say(parts.choosing.advise, { number: way.choice })}` : '';
  const steps = moves.map((move, i) => {
    const said = spokenStep(parts, move, i > 0, translator);
    return moves.length > 1 ? `${i + 1}: ${said}` : said;
  });
  return { ...line, text: line.text + choice, spoken: steps.join(' ') };
}

/** Recalls another seat's turn from its end until the next move. */
export function recapOf(parts: Parts, { showing, scene }: Frame, translator: Translator): string {
  const last = showing.legal && othersTurn(showing.last, parts.turn(scene.view), scene.viewer);
  return (last && parts.recap?.(last, translator)) || '';
}
