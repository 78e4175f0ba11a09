import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { OLDEST } from './oldest.ts';
import { tooNewInScript, tooNewInStyle } from './too-new.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const built = (pattern) =>
  readdirSync(new URL('../../dist', import.meta.url), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => read(`dist/${path}`))
    .join('\n');

/** Each has a way round it where it is missing. old-browser.spec.ts plays without them. */
const TESTED_FOR = [
  // Only a worker, which has no document, asks for it.
  'OffscreenCanvas',
  ...[
    '.adoptedStyleSheets',
    '.replaceSync',
    '.ancestorOrigins',
    '.userActivation',
    '.vibrate',
    '.featurePolicy',
    '.setAppBadge',
    '.share',
    // Of an event that only a browser with notifications sends.
    '.notification',
    'Intl.Segmenter',
    'Segmenter',
  ],
  // By Phaser, Preact and Socket.IO.
  ...['.fullscreen', '.fullscreenElement', '.orientation', '.requestFileSystem', '.moveBefore', 'Symbol.dispose'],
  ...['Error.captureStackTrace', 'WebTransport'],
];
/** Methods of the game's own objects, or a library's, with the name of something new. */
const NAMESAKES = [
  '.actions',
  '.connection',
  '.drop',
  '.handle',
  '.em',
  '.ic',
  '.percent',
  '.resize',
  '.take',
  '.turn',
];
/** The page is only plainer without them. */
const ORNAMENTS = [
  // Firefox has a rule of its own beside it.
  '-webkit-slider-thumb',
  'animation-timeline',
  'color-mix',
  'contain-intrinsic-width',
  'forced-color-adjust',
  'overflow-anchor',
  'scrollbar-color',
  'scrollbar-width',
  'text-wrap',
  'word-break: auto-phrase',
  'zoom',
];

it('the built scripts need nothing that the oldest browsers lack', () => {
  const allowed = [...TESTED_FOR, ...NAMESAKES];
  expect(tooNewInScript(built(/\.m?js$/)).filter((name) => !allowed.includes(name))).toEqual([]);
});

it('nor do the styles, with those that are carried in scripts', () => {
  const carried = ['table/src/page/style.ts', 'embed/src/fit.ts'].map((path) => read(`../../packages/${path}`));
  const ofApp = readdirSync(new URL('../../src', import.meta.url), { recursive: true })
    .filter((path) => path.endsWith('.css'))
    .map((path) => read(`src/${path}`));
  // The table writes its own selector in place of each `&`.
  const styles = built(/\.css$/) + [...carried, ...ofApp].join().replaceAll('&', '.root');
  expect(tooNewInStyle(styles).filter((name) => !ORNAMENTS.includes(name))).toEqual([]);
});

it.each([
  ['URL.canParse(a)', 'URL.canParse'],
  ['Object.groupBy(a,b)', 'Object.groupBy'],
  ['AbortSignal.any([a])', 'AbortSignal.any'],
  ['a.checkVisibility()', '.checkVisibility'],
  ['a.isSubsetOf(b)', '.isSubsetOf'],
  ['new CompressionStream(a)', 'CompressionStream'],
  ['/(?<=a)b/', 'lookbehind'],
])('the check finds %s', (code, name) => {
  expect(tooNewInScript(`a.toSorted().at(-1);${code}`)).toContain(name);
});

it.each([
  ['a{field-sizing:content}', 'field-sizing'],
  ['a{color:light-dark(red,blue)}', 'light-dark'],
  ['a:popover-open{top:0}', 'popover-open'],
  ['@starting-style{a{top:0}}', 'starting-style'],
  ['a{top:0;& b{top:0}}', 'nesting'],
])('the check finds %s', (style, name) => {
  expect(tooNewInStyle(style)).toEqual([name]);
});

it('the README names those browsers', () => {
  const { chrome, firefox, safari } = OLDEST;
  expect(read('../../README.md').replace(/\s+/g, ' ')).toContain(
    `Chrome and Edge ${chrome}, Firefox ${firefox} and Safari ${safari}`,
  );
});
