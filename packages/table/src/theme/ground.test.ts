import { expect, it } from 'vitest';
import { groundOf } from './ground.ts';
import { readColour } from './read-colour.ts';

const [CLEAR, CREAM, NAVY] = ['rgba(0, 0, 0, 0)', 'rgb(255, 248, 234)', 'rgb(0, 0, 128)'];
const plain = (backgroundColor, backgroundImage = 'none') => ({ backgroundColor, backgroundImage });
const image = (backgroundImage) => plain(CLEAR, backgroundImage);
const STARS = `radial-gradient(circle at 20% 30%, rgb(255, 255, 255) 1px, ${CLEAR} 2px)`;

it.each([
  ['an opaque felt', [plain(CREAM), plain(NAVY)], ['#fff8ea']],
  ['a clear felt on a cream page', [plain(CLEAR), plain(CLEAR), plain(CREAM)], ['#fff8ea']],
  ['a page with no colour', [plain(CLEAR), plain(CLEAR)], ['#ffffff']],
  ['a veil on a navy page', [plain('rgba(255, 255, 255, 0.8)'), plain(NAVY)], ['#cccce6']],
  ['a gradient', [image(`linear-gradient(${NAVY}, rgb(90, 90, 90), ${CREAM})`)], ['#fff8ea', '#000080']],
  ['stars on a night sky', [image(`${STARS}, repeating-linear-gradient(${NAVY}, ${NAVY})`)], ['#000080', '#000080']],
  ['a picture with a colour', [plain(CREAM, 'url("a/rgb(0, 0, 0)linear-gradient(.png")')], ['#fff8ea']],
  ['a picture alone', [image('url("wood.jpg")'), plain(CREAM)], undefined],
  ['an opaque felt on a picture', [plain(CREAM), image('url("wood.jpg")')], ['#fff8ea']],
])('finds the ground of %s', (_, backgrounds, ground) => {
  expect(groundOf(backgrounds, '#ffffff', readColour)).toEqual(ground);
});
