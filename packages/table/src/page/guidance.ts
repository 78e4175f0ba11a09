import { END, othersTurn, type Parts } from '../drawing.ts';
import type { Reading } from '../input/controls.ts';
import type { TableSettings } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import type { Voice } from '../words.ts';

export interface Line {
  readonly text: string;
  readonly tone?: 'advice' | 'quiet' | 'refused' | undefined;
  /** Said to screen readers only, in place of the arrows. */
  readonly spoken?: string | undefined;
}

function ownText(parts: Parts, { showing, scene, motion }: Frame, { offer }: Reading, voice: Voice): string {
  if (motion === 'deal') return voice.say('table.dealing');
  if (!showing.legal || showing.outcome) return '';
  if (offer && motion !== 'other') return parts.prompt(offer, voice);
  const mover = parts.turn(scene.view);
  return mover === scene.viewer ? '' : voice.say('table.playing', { name: voice.name(mover) });
}

/** The first step's choice is in the line itself, so only a `later` one has it spoken. */
function spokenStep(parts: Parts, move: string, later: boolean, voice: Voice): string {
  const way = parts.readMove(move);
  if (!way) return move === END ? voice.say('table.end') : '';
  const [from, to] = [parts.placeName(way.source, voice), parts.placeName(way.target, voice)];
  const choice = later && way.choice && parts.choosing && voice.say(parts.choosing.advise, { number: way.choice });
  return [voice.say('say.move', { from, to }), choice || []].flat().join(' ');
}

/** The line that says what to do now: the host's or the table's own, with what an arrow cannot show. */
export function guidance(parts: Parts, frame: Frame, reading: Reading, settings: TableSettings, voice: Voice): Line {
  const line = settings.prompt ?? { text: ownText(parts, frame, reading, voice) };
  const moves = (!frame.motion && settings.arrows) || [];
  const way = moves[0] ? parts.readMove(moves[0]) : null;
  const choice = way?.choice && parts.choosing ? ` ${voice.say(parts.choosing.advise, { number: way.choice })}` : '';
  const steps = moves.map((move, i) => {
    const said = spokenStep(parts, move, i > 0, voice);
    return moves.length > 1 ? `${i + 1}: ${said}` : said;
  });
  return { ...line, text: line.text + choice, spoken: steps.join(' ') };
}

/** Recalls another seat's turn from its end until the next move. */
export function recapOf(parts: Parts, { showing, scene }: Frame, voice: Voice): string {
  const last = showing.legal && othersTurn(showing.last, parts.turn(scene.view), scene.viewer);
  return (last && parts.recap?.(last, voice)) || '';
}
