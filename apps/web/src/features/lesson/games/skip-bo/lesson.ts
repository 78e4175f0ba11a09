import type { Lesson } from '../../script.ts';

const pile = (value: number) => ({ cards: Array.from({ length: value }, (_, i) => i + 1), value });

export const lesson: Lesson = {
  options: { rules: 'classic' },
  position: {
    rules: 'classic',
    draw: [3, 12, 'W', 6, 1, 10, 4, 2, 9, 4, 7, 3, 9],
    aside: [],
    builds: [pile(0), pile(9), pile(7), pile(7)],
    players: [
      { stock: [12, 5, 3], hand: [1, 2, 7, 11, 'W'], discards: [[], [], [], []] },
      { stock: [6, 2, 4], hand: [3, 5, 9, 10, 12], discards: [[], [], [], []] },
    ],
    turn: 0,
    played: 0,
    passes: 0,
  },
  steps: [
    { move: 'h1>b1', say: 'lesson.skip-bo.open' },
    { move: 'h2>b1', say: 'lesson.skip-bo.next' },
    { move: 's>b1', say: 'lesson.skip-bo.stock' },
    { move: 'hW>b1', say: 'lesson.skip-bo.wild' },
    { move: 's>b1', say: 'lesson.skip-bo.again' },
    { move: 'h11>d1', say: 'lesson.skip-bo.discard' },
    { move: 'h10>b2' },
    { move: 'h9>d1' },
    { move: 'd1>b2', say: 'lesson.skip-bo.reuse' },
    { move: 's>b2', say: 'lesson.skip-bo.win' },
  ],
  closing: 'lesson.skip-bo.closing',
};
