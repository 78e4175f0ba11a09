import type { Script } from '../../script.ts';

export const script: Script = {
  options: { size: 8 },
  position: {
    board: ['........', '..O.RB..', '.YGR.Y..', '.....G..', '.RYOB...', '........', '........', '........'],
    captured: ['ROYG', ''],
    turn: 0,
    chain: null,
  },
  closeUp: ['b3', 'f7'],
  steps: [
    { move: 'd4-f4', say: 'guide.skippity.hop' },
    { move: 'b4-d4', say: 'guide.skippity.set' },
    { move: 'f7-d7', say: 'guide.skippity.any' },
    { move: 'd7-b7', say: 'guide.skippity.chain' },
    { move: 'b7-b5', say: 'guide.skippity.corner' },
    { move: 'f5-f3', say: 'guide.skippity.mine' },
    { move: 'd6-b6', say: 'guide.skippity.lack' },
    { move: 'b6-b4', say: 'guide.skippity.last' },
  ],
  closing: 'guide.skippity.closing',
};
