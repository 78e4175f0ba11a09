import type { Script } from '../../script.ts';

const pile = (value: number) => ({ cards: Array.from({ length: value }, (_, i) => i + 1), value });

/** Each move is right under either set of rules, since the player has not chosen yet. */
export const script: Script = {
  options: { rules: 'classic' },
  position: {
    rules: 'classic',
    draw: [3, 12, 'W', 6, 1, 10, 4, 2, 9, 4, 7, 3, 9],
    aside: [],
    builds: [pile(9), pile(0), pile(7), pile(5)],
    players: [
      { stock: [12, 4, 2], hand: [1, 7, 9, 11, 'W'], discards: [[], [], [], []] },
      { stock: [6, 8, 3], hand: [3, 4, 9, 10, 12], discards: [[], [], [], []] },
    ],
    turn: 0,
    played: 0,
    passes: 0,
  },
  steps: [
    { move: 'h1>b2', say: 'guide.skip-bo.open' },
    { move: 's>b2', say: 'guide.skip-bo.stock' },
    { move: 'hW>b2', say: 'guide.skip-bo.wild' },
    { move: 's>b2', say: 'guide.skip-bo.again' },
    { move: 'h11>d1', say: 'guide.skip-bo.discard' },
    { move: 'h10>b1', say: 'guide.skip-bo.mine' },
    { move: 'h9>d1', say: 'guide.skip-bo.mine' },
    { move: 'd1>b1', say: 'guide.skip-bo.reuse' },
    { move: 's>b1', say: 'guide.skip-bo.win' },
  ],
  closing: 'guide.skip-bo.closing',
};
