import { type Drawing, END } from './drawing.ts';
import type { Showing } from './options.ts';
import { type Speech, voiceOf } from './words.ts';

/** The last move and its events as sentences: those that the table speaks to screen readers. */
export function inWords<Event>(
  { parts, words }: Drawing<unknown, Event>,
  { events = [], last }: Pick<Showing<unknown, Event>, 'events' | 'last'>,
  speech: Speech = {},
): string[] {
  const voice = voiceOf(words, speech);
  const said = events.flatMap((event) => parts.announce(event, voice) ?? []);
  return last?.moves.at(-1) === END ? [voice.say('say.end', { name: voice.name(last.seat) }), ...said] : said;
}
