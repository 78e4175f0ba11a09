import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { checkShowing } from './check.ts';
import { mountTable } from './index.ts';
import { skipBoDrawing } from './skip-bo/index.ts';
import { skippityDrawing } from './skippity/index.ts';

const element = { append() {} };
const { state } = skippity.setup({}, '1');
const view = skippity.view(state, 0);

it.each([
  [null, { drawing: skippityDrawing }, /needs an element/],
  [element, { drawing: skippity }, /needs a drawing/],
  [element, undefined, /needs a drawing/],
  [element, { drawing: skippityDrawing, pace: 'fast' }, /pace/],
  [element, { drawing: skippityDrawing, language: 'no such' }, /language/],
  [element, { drawing: skippityDrawing, playedArrows: 'e3-e5' }, /playedArrows must be a list/],
])('mountTable names what is wrong with its arguments: %#', async (given, options, cause) => {
  await expect(mountTable(given, options)).rejects.toThrow(cause);
});

it.each([
  [skippityDrawing, { view: state }, /view of skippity/],
  [skippityDrawing, { view: skipBo.view(skipBo.setup({}, '1').state, 0) }, /view of skippity/],
  [skipBoDrawing, { view }, /view of skip-bo/],
  [skippityDrawing, undefined, /view/],
  [skippityDrawing, { view, seat: 2 }, /seat must be 0 to 1/],
  [skippityDrawing, { view, legal: skippity.legalMoves(state) }, /formatMove/],
])('show names what is wrong with a showing: %#', ({ parts }, showing, cause) => {
  expect(() => checkShowing(parts, showing)).toThrow(cause);
});
