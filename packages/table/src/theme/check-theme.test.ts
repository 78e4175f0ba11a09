import { beforeEach, expect, it, vi } from 'vitest';
import { mountTable, paintPicture } from '../index.ts';
import { skippityDrawing as drawing } from '../skippity/index.ts';
import { checkTheme } from './check-theme.ts';

const KNOWN = { color: ['ivory', 'inherit', 'Unset'], background: ['ivory', 'none'] };
beforeEach(() => {
  vi.stubGlobal('CSS', { supports: (property, value) => KNOWN[property].includes(value) });
});

it.each([
  [{ text: 'ivory' }, /^theme\.text is not known: there are only felt, .*ink/],
  [{ text: undefined }, /theme\.text is not known/],
  [{ constructor: 'ivory' }, /theme\.constructor is not known/],
  [{ cards: { lo: 'ivory' } }, 'theme.cards.lo is not known: there are only face, low, middle, high, wild'],
  [{ skippers: { red: 'ivory' } }, /theme\.skippers\.red is not known/],
  [{ board: { squares: 'ivory' } }, /theme\.board\.squares is not known/],
  [{ ink: 'ivroy' }, 'theme.ink must be a CSS colour, not "ivroy"'],
  [{ ink: 'none' }, /theme\.ink must be a CSS colour/],
  [{ ink: 'inherit' }, /theme\.ink must be a CSS colour, such as currentcolor .* not "inherit"/],
  [{ cards: { face: 'Unset' } }, /theme\.cards\.face must be a CSS colour/],
  [{ felt: 'cream' }, /theme\.felt must be a CSS colour or background, not "cream"/],
  [{ accent: 0xffffff }, /theme\.accent must be a CSS colour, not 16777215/],
  [{ panel: null }, /theme\.panel must be a CSS colour, not null/],
  [{ board: 'oak' }, /theme\.board must be a CSS colour/],
  [{ skippers: { R: 'rde' } }, /theme\.skippers\.R must be a CSS colour/],
  [{ skippers: ['ivory'] }, /theme\.skippers must be an object with any of R, O, Y, G, B/],
  [{ cards: 'ivory' }, /theme\.cards must be an object/],
  [{ wild: 7 }, /theme\.wild must be text/],
  ['light', /^theme must be an object/],
])('refuses %j by name', async (theme, message) => {
  await expect(mountTable({ append() {} }, { drawing, theme })).rejects.toThrow(message);
  expect(() => paintPicture({}, drawing.pictures.cover(), theme)).toThrow(message);
});

it.each([undefined, {}, { felt: 'none', ink: undefined, motif: '' }, { board: 'ivory' }, { board: { dark: 'ivory' } }])(
  'takes %j',
  (theme) => expect(() => checkTheme(theme)).not.toThrow(),
);
