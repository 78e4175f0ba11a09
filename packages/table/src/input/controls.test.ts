import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { rig } from '../../test/rig.js';
import { centre } from '../art/geometry.ts';
import { skipBoDrawing } from '../skip-bo/index.ts';
import { skippityDrawing } from '../skippity/index.ts';

const board = (...moves) => rig(skippity, skippityDrawing, skippity.setup({}, '1').state, moves);
/** The first hand is 3, 7, 8 and two wilds. The stock shows a 10, with a 5 under it. */
const cards = (...moves) => rig(skipBo, skipBoDrawing, skipBo.setup({}, '48364').state, moves);

describe('on the board', () => {
  it('a pick of a skipper that cannot hop leaves nothing stuck', () => {
    const table = board();
    table.tap('a1', 'e8', 'e6');
    expect(table.sent).toEqual(['e8-e6']);
  });

  it('a second tap puts a skipper down again', () => {
    const table = board();
    table.tap('e8', 'e8');
    expect([table.picked(), table.sent]).toEqual([undefined, []]);
  });

  it('a hop that is not legal goes to the host as refused, and never as a move', () => {
    const table = board();
    table.tap('d7', 'e6');
    expect(table.sent).toEqual(['?d7-e6']);
  });

  it('in a chain the skipper stays picked, whichever other is tapped or dragged', () => {
    const table = board('e8-e6', 'c7-e7');
    table.tap('e7', 'h5');
    table.drag('h5', centre(table.spot('f5').rect));
    expect([table.controls.cancel(), table.picked()]).toEqual([false, 'e7']);
    table.tap('e5');
    expect(table.sent).toEqual(['?h5-h5', '?h5-h5', 'e7-e5']);
  });

  it('a second hop runs along the edge into a corner, and none wraps round the board', () => {
    const table = board('h5-f5', 'h3-h5', 'j3-h3', 'i1-i3', 'g1-i1', 'j1-h1', 'h3-j3');
    expect([...table.controls.read().marks.targets]).toEqual(['j1']);
  });

  it('the turn can be ended only where the engine lists that', () => {
    const [before, within] = [board(), board('e8-e6', 'c7-e7')];
    for (const { controls } of [before, within]) controls.end();
    expect([before.sent, within.sent]).toEqual([[], ['end']]);
  });
});

describe('with cards', () => {
  it('a wild that opens a slot asks for its number, and can be taken back', () => {
    const table = cards();
    table.tap('hW', 'b1');
    expect(
      table.controls
        .read()
        .asking.map(({ choice }) => choice)
        .join(),
    ).toBe('1,2,3,4,5,6,7,8,9,10,11,12');
    table.controls.cancel();
    expect([table.controls.read().asking, table.sent]).toEqual([undefined, []]);
    table.tap('hW', 'b1');
    table.controls.choose(table.controls.read().asking[8]);
    expect(table.sent).toEqual(['hW>b1=9']);
  });

  it('a discarded wild is still wild', () => {
    const table = cards('h3>b1', 'hW>d1', 'h1>d1');
    table.tap('d1', 'b1');
    expect([table.spot('d1').card, table.sent]).toEqual(['W', ['d1>b1']]);
  });

  it('a card dropped on a pile that refuses it goes back, though the next pile would take it', () => {
    const table = cards('h3>b1', 'h7>b2');
    const { x, y, w } = table.spot('b1').rect;
    table.drag('h8', { x: x + w - 1, y: y + 20 });
    expect([table.picked(), table.sent]).toEqual([undefined, ['?h8>b1']]);
  });

  it('a card dropped on bare felt goes back, and one let go where it began is picked', () => {
    const table = cards();
    table.drag('h7', { x: 5, y: 300 });
    expect(table.picked()).toBeUndefined();
    table.drag('h7', centre(table.spot('h7').rect));
    expect([table.picked(), table.sent]).toEqual(['h7', []]);
  });

  it('all of a seat’s panel opens its piles in a picture, but not in play', () => {
    const table = cards();
    const { x, y } = table.frame.layout.seats[1].panel;
    expect(table.controls.nameAt({ x: x + 1, y: y + 1 })).toBeUndefined();
    table.frame.showing.legal = undefined;
    expect(table.controls.nameAt({ x: x + 1, y: y + 1 }).peek).toBe(1);
  });

  it('a double tap on a pile makes one move', () => {
    const table = cards();
    table.tap('h7', 'b1', 'b1');
    expect(table.sent).toEqual(['h7>b1']);
  });

  it.each([
    ['piles-0', 0],
    ['piles-1', 1],
    ['p1-d2', 1],
  ])('a tap on %s opens the piles of seat %i, and keeps the card that is picked', (name, seat) => {
    const table = cards();
    table.tap('h7', name);
    expect(table.controls.read().peek).toBe(seat);
    table.controls.cancel();
    expect([table.controls.read().peek, table.picked()]).toEqual([null, 'h7']);
  });
});

describe('a press during an animation finishes it, and', () => {
  function during(motion, before, after) {
    const table = cards();
    return Object.assign(table, { frame: table.frameAfter(before, motion), after: table.frameAfter(after) });
  }

  it.each([
    ['own', 'h8'],
    ['other', undefined],
    ['deal', undefined],
  ])('counts only within the player’s own turn: %s', (motion, picked) => {
    const table = during(motion, ['h7>b1'], ['h7>b1']);
    table.tap('h8');
    expect([table.frame.motion, table.picked()]).toEqual([null, picked]);
  });

  it('never takes a card that has come up in that place since', () => {
    const table = during('own', [], ['s>b1']);
    table.tap('s', 'b2');
    expect(table.sent).toEqual([]);
  });
});
