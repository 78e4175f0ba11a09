import type { Lesson } from '../../script.ts';

export const lesson: Lesson = {
  position: {
    board: [
      '.........G',
      'YB.......O',
      '..........',
      '...Y......',
      '.BO....R..',
      '.....OG...',
      '..........',
      '..GR......',
      '..........',
      '.......RY.',
    ],
    captured: ['', ''],
    turn: 0,
    chain: null,
  },
  steps: [
    { move: 'c3-e3', say: 'lesson.skippity.hop' },
    { move: 'j10-j8' },
    { move: 'b6-d6', say: 'lesson.skippity.any' },
    { move: 'd6-d8', say: 'lesson.skippity.chain' },
    { move: 'h1-j1' },
    { move: 'f5-h5', say: 'lesson.skippity.lack' },
    { move: 'end', say: 'lesson.skippity.stop' },
    { move: 'h6-h4' },
    { move: 'a9-c9', say: 'lesson.skippity.set' },
  ],
  closing: 'lesson.skippity.closing',
};
