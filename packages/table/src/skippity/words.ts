import { type Translator as AnyTranslator, COMMON_WORDS } from '../words.ts';

export const WORDS = {
  ...COMMON_WORDS,
  'colour.R': 'red heart',
  'colour.O': 'orange triangle',
  'colour.Y': 'yellow star',
  'colour.G': 'green square',
  'colour.B': 'blue ring',
  'unit.sets': { one: 'set', other: 'sets' },
  'spot.captured': 'Captured: {counts}.',
  'skippity.pick': 'Pick a skipper to hop',
  'skippity.quick': 'Pick a skipper, or tap a dot to hop there',
  'skippity.longest': 'Choose where it lands. A chain could take {count}',
  'skippity.land': 'Choose where it lands',
  'skippity.stuck': 'That one cannot hop. Pick a marked skipper',
  'skippity.chain': 'Hop again, or end your turn',
  'board.magnify': 'Magnify the board',
  'board.up': 'Look further up',
  'board.down': 'Look further down',
  'board.left': 'Look further left',
  'board.right': 'Look further right',
  'say.hop': '{name}: {from} to {to}.',
  'say.capture': 'Captured: {colour}.',
  'say.set': { one: 'That makes {count} set.', other: 'That makes {count} sets.' },
};

export type Translator = AnyTranslator<keyof typeof WORDS>;
