import type { Plan } from '@skiptable/engine';
import type { Language } from '../../i18n/languages.ts';
import { format } from '../../i18n/translate.ts';
import { skipBoWording } from './skip-bo.ts';
import { skippityWording } from './skippity.ts';
import type { Catalogue, Speaker, Wording } from './speaker.ts';

const WORDINGS: Readonly<Record<string, Wording>> = { skippity: skippityWording, 'skip-bo': skipBoWording };

export function explainer(game: string, language: Language, { words, the, theirs }: Catalogue) {
  const wording = WORDINGS[game];
  if (!wording) throw new RangeError(`There are no words for the reasons of "${game}"`);
  const say: Speaker['say'] = (key, params = {}) => format(language, words[key] ?? '', params);

  return (reason: NonNullable<Plan['reason']>, names: readonly string[], rest?: readonly string[]) => {
    const now = rest ? wording.later(reason.code, reason.params, rest) : reason;
    if (!now) return rest?.[0] === 'end' ? say('follow.end') : say('follow', { count: rest?.length });
    const text = wording.word(now.code, now.params, { say, the, theirs, name: names[Number(now.params.seat)] ?? '' });
    // No text starts with a name, which stays as its owner wrote it.
    return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
  };
}
