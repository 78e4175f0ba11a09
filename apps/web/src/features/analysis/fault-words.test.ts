import { beginMatch } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { describe, expect, it } from 'vitest';
import { en } from '../../../test/catalogues.js';
import { speaking } from '../../../test/i18n.js';
import { seats } from '../../../test/rig.js';
import { LANGUAGES } from '../../i18n/languages.ts';
import { COACHES } from './coaches.ts';
import { addressing, faultWords } from './fault-words.ts';

const names = ['Ada', 'Otter'];

it.each([
  [false, 'You buried the 6 under the 9.', 'Better: Don’t build the 2: Otter’s 3 would fit right after it.'],
  [true, 'Ada buried the 6 under the 9.', 'Better: This makes things harder for Otter.'],
])('gives the reasons for a costly turn, where watched is %s', async (watched, ...expected) => {
  const position = {
    rules: { opening: 'one', completed: 'aside', discard: 'required' },
    draw: [7, 7, 7, 7, 7, 8, 8, 8, 8, 8],
    aside: [],
    builds: [{ cards: [1], value: 1 }, ...Array(3).fill({ cards: [], value: 0 })],
    players: [
      { stock: [12, 11], hand: [2, 9], discards: [[6], [], [], []] },
      { stock: [12, 3], hand: [], discards: [[], [], [], []] },
    ],
    turn: 0,
    played: 0,
    passes: 0,
  };
  const timeline = [beginMatch(skipBo, { seats: seats('human', 'easy'), seed: '', position })];
  const reason = { code: 'card-feeds', params: { card: 2, seat: 1, theirs: 3, gap: 0 } };
  const fault = { index: 0, played: ['h9>d1'], coach: { moves: ['h9>d2'], reason } };
  const audience = { round: { game: skipBo, timeline, seat: 0 }, names, watched };
  expect(faultWords(await speaking(), audience, COACHES['skip-bo'], fault)).toEqual(expected);
});

/** Each language's words for “you”, and the endings of its verbs that say so. */
const YOU = {
  en: 'your?',
  es: 'tus?|te|\\p{L}+(aste|ías)',
  'pt-BR': 'você|seu|sua',
  it: 'hai|tu[aoe]|ti|eri|avevi|potevi',
  de: 'du|di(r|ch)|dein\\p{L}*',
  fr: 'tu|t[ae]|ton|tes',
  nl: 'je|jouw?',
  pl: 'ci|twoi\\p{L}*|\\p{L}+sz',
  ja: '.*あなた.*',
  ar: '(عند|بإمكان|متناول|يد|يفيد|فرصت|ل|ويمكن)ك|وأنت|أخذت|و?تركت|رميت|بنيت',
};

describe.each(LANGUAGES)('in %s', (language) => {
  it('the coach never says “you” to a watcher, and never names the player to themselves', async () => {
    const { t } = await speaking(language);
    const keys = Object.keys(en).filter((key) => /^analysis\.(why|better|aim|try\.(good|short))\./.test(key));
    const texts = (watched) => {
      const say = addressing(t, { round: { seat: 0 }, names, watched });
      return keys.flatMap((key) => [1, 2, 5, 12].map((count) => say(key, { count })));
    };
    const you = new RegExp(`(?<!\\p{L})(${YOU[language]})(?!\\p{L})`, 'iu');
    expect(texts(true).filter((text) => you.test(text))).toEqual([]);
    expect(texts(false).filter((text) => text.includes('Ada'))).toEqual([]);
  });
});
