import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { numberColours, paperColours, slotColours, wildColours } from '../skip-bo/colours.ts';
import { boardColours, skipperColours } from '../skippity/colours.ts';
import { contrast, hex, over } from './colour.ts';
import { fullTheme } from './full-theme.ts';
import { coloursOn, sheetOf, variablesOf } from './variables.ts';

const byte = fc.noBias(fc.integer({ min: 0, max: 255 }));
const grey = byte.map((value) => hex([value, value, value]));
const colour = fc.oneof(fc.tuple(byte, byte, byte).map(hex), grey);
const translucent = fc.tuple(byte, byte, byte, byte).map(hex);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const forAll = (parts, check) => fc.assert(fc.property(fc.record(parts), check), { numRuns: 300, seed: 1 });

const on = (felt, theme = {}, large = false) => fullTheme(theme, { ground: [felt], large });

function expectAtLeast(least, ground, colours) {
  const tooFaint = Object.entries(colours).filter(([, each]) => !(contrast(each, ground) >= least));
  expect(tooFaint).toEqual([]);
}

function expectLegible(surface) {
  const { ink, soft, absent, green, pink, violet, mark, figure, focus, button, ...rest } = coloursOn(surface);
  expectAtLeast(4.5, surface.ground, { ink, soft, absent, green, pink, violet });
  expectAtLeast(3, surface.ground, { mark, figure, focus });
  expectAtLeast(4.5, [over(button, surface.ground[0])], { ink });
  expectAtLeast(7, [rest.bubble], { text: rest['on-bubble'], refused: rest.refused });
}

it.each([
  ['#000000', '#ffffff', 21],
  ['#767676', '#ffffff', 4.54],
  ['#0000ff', '#ffffff', 8.59],
  ['#00000080', '#ffffff', 4],
])('measures %s on %s as WCAG does', (text, ground, ratio) => {
  expect(contrast(text, [ground])).toBeCloseTo(ratio, 1);
});

describe('the felt and the panels', () => {
  it('keep the usual table as it is, and turn the text dark on cream', () => {
    expect(fullTheme().felt).toMatchObject({ ink: '#fff8ea', mark: '#ffc83d' });
    expect([on('#fbf3e0').felt.ink, on('#fbf3e0').panel.ink]).toEqual(['#14243a', '#14243a']);
  });

  it('have legible text and marks, whatever their colours and the accent', () => {
    forAll(
      { felt: colour, panel: maybe(fc.oneof(colour, translucent)), accent: maybe(colour) },
      ({ felt, ...rest }) => {
        const theme = on(felt, rest);
        for (const surface of [theme.felt, theme.panel, sheetOf(theme)]) expectLegible(surface);
        expectAtLeast(4.5, [theme.accent], { label: variablesOf(theme)['--table-on-accent'] });
        for (const name of ['felt', 'panel']) {
          const [{ ground, light }, { line, figure, fill }] = [theme[name], slotColours(theme, name)];
          expectAtLeast(light ? 3 : 1.6, ground, { line });
          expectAtLeast(3, [over(fill, ground[0])], { figure });
        }
      },
    );
  });

  it('use a given ink as it is, but not on a given panel that would hide it', () => {
    forAll({ felt: colour, ink: colour, panel: colour }, ({ felt, ink, panel }) => {
      const theme = on(felt, { ink, panel });
      expect(theme.felt.ink).toBe(ink);
      expect(theme.panel.ink === ink).toBe(contrast(ink, [panel]) >= 4.5);
      expectLegible(theme.panel);
    });
  });

  it('take a dark ink to mean that a picture is light', () => {
    expect(fullTheme({ ink: '#222222' })).toMatchObject({ felt: { light: true }, panel: { light: true } });
  });

  it('have a contrast of 7:1 in large print, whatever the theme', () => {
    forAll({ felt: colour, ink: colour, panel: colour, accent: colour, board: colour }, ({ felt, ...rest }) => {
      const theme = on(felt, rest, true);
      for (const { ink, mark, ground } of [theme.felt, theme.panel]) expectAtLeast(6.9, ground, { ink, mark });
      expectAtLeast(7, [boardColours(theme).frame], { label: boardColours(theme).label });
    });
  });
});

it('any card has legible numerals, and an edge where it is like the felt', () => {
  forAll(
    { face: maybe(colour), low: maybe(colour), middle: maybe(colour), high: maybe(colour), wild: colour },
    (cards) => {
      const theme = on(cards.face ?? '#fff8ea', { cards });
      const paper = paperColours(theme);
      expectAtLeast(2, [paper.fill], { edge: paper.stroke });
      for (const [number, given] of [
        [4, cards.low],
        [5, cards.middle],
        [9, cards.high],
      ]) {
        const { field, numeral, corner } = numberColours(theme, number);
        expect(field).toBe(given ?? field);
        expectAtLeast(4.5, [field], { numeral });
        expectAtLeast(4.5, [paper.fill], { corner });
      }
      const { top, bottom, text, star } = wildColours(theme);
      expectAtLeast(4.5, [top, bottom], { text });
      expectAtLeast(3, [top, bottom], { star });
    },
  );
});

it('a skipper of any colour shows its shape, and the others stay as they were', () => {
  forAll({ R: colour, large: fc.boolean() }, ({ R, large }) => {
    const theme = fullTheme({ skippers: { R } }, { large });
    const { top, shape } = skipperColours(theme, 'R');
    expect([top, skipperColours(theme, 'B').top]).toEqual([R, '#3f95ff']);
    expectAtLeast(3, [top], { shape });
  });
});

it('a board of any colour shows its coordinates, the last turn, and where to hop', () => {
  forAll({ board: colour, accent: colour }, (theme) => {
    const { frame, light, dark, label, trail, edge } = boardColours(fullTheme(theme));
    expect(frame).toBe(theme.board);
    expectAtLeast(4.5, [frame], { label });
    expectAtLeast(3, [light, dark], { trail, edge });
  });
});

it('a board of black and white squares shows its marks on both', () => {
  const { trail, edge } = boardColours(fullTheme({ board: { light: '#ffffff', dark: '#000000' } }));
  expectAtLeast(3, ['#ffffff', '#000000'], { trail, edge });
});
