import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import site from '../../branding.json' with { type: 'json' };
import neutral from '../../branding.neutral.json' with { type: 'json' };
import { readBranding } from './read-branding.ts';

function read(contents, only) {
  const path = join(mkdtempSync(join(tmpdir(), 'branding-')), 'mine.json');
  writeFileSync(path, contents);
  return readBranding(path, only);
}

const text = JSON.stringify(neutral);

it.each([text, `\ufeff${text}`])('reads UTF-8, with or without a mark', (contents) => {
  expect(read(contents)).toEqual({ ...neutral, theme: 'lagoon' });
});

it.each([
  Buffer.from(`\ufeff${text}`, 'utf16le'),
  Buffer.from(text, 'utf16le'),
  Buffer.from(JSON.stringify({ ...neutral, title: 'Café' }), 'latin1'),
])('refuses any other encoding, and says so', (contents) => {
  expect(() => read(contents)).toThrow(/mine.json: it is not UTF-8/);
});

it("takes the game's own title for a build of one game", () => {
  expect(read(text, 'skip-bo')).toMatchObject({ title: 'Up to Twelve', games: { 'skip-bo': 'Up to Twelve' } });
  expect(Object.keys(read(text, 'skip-bo').games)).toEqual(['skip-bo']);
});

it('asks for no wild where there are no cards, and for no title beside that of the only game', () => {
  expect(read('{ "games": { "skippity": "Hop" } }')).toMatchObject({ title: 'Hop', games: { skippity: 'Hop' } });
  expect(read(JSON.stringify({ ...neutral, wild: undefined }), 'skippity').title).toBe('Five Colour Hop');
});

it.each([
  [{ wild: undefined }, /wild is missing/],
  [{ title: undefined }, /title is missing/],
  [{ title: '' }, /mine.json: title must be some text/],
  [{ games: { chess: 'Chess' } }, /games.chess is not known: there are only skippity, skip-bo/],
  [{ games: {} }, /at least one game/],
  [{ colours: { felt: 'green' } }, /colours.felt must be a colour/],
  [{ colors: {} }, /colors is not known/],
  [{ theme: 'plaid' }, /theme must be one of lagoon, light, felt/],
  [{ unofficial: 'yes' }, /unofficial must be true or false/],
  [
    { colours: { felt: '#ffffff' } },
    /colours.felt is too light for the light text on it: the contrast is 1, and must be 4.5/,
  ],
  [{ colours: { edge: '#88aacc' } }, /colours.edge is too light/],
  [{ colours: { accent: '#202060' } }, /colours.accent is too dark/],
  [{ colours: { accent: '#20a8b8' } }, /colours.accent does not stand out on colours.felt/],
  [{ wild: 'Wildest of them all' }, /wild is too long to be read/],
  [{ games: { skippity: 'x'.repeat(61) } }, /games.skippity is too long/],
])('refuses %j, naming the field', (change, cause) => {
  expect(() => read(JSON.stringify({ ...neutral, ...change }))).toThrow(cause);
});

it('takes a theme', () => {
  expect(read(JSON.stringify({ ...neutral, theme: 'night' })).theme).toBe('night');
});

it('lists the games when it is asked for another', () => {
  expect(() => read(text, 'skipbo')).toThrow('There is no game "skipbo". --game takes skippity or skip-bo.');
});

it('takes the site’s own branding', () => {
  expect(read(JSON.stringify(site))).toEqual(site);
});
