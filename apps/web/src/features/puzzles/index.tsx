import { BadParameter, refuse } from '../../app/bad-parameter.ts';
import type { Feature } from '../../app/feature.ts';
import { DailyPuzzleButton } from './daily-button.tsx';
import { gameOfPuzzle } from './ids.ts';
import { PuzzlesTile } from './tile.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    puzzles: { game: string; grade?: number };
    puzzle: { game: string; puzzle: string };
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    puzzles: typeof import('../../locales/en/puzzles.json');
  }
}

export default {
  name: 'puzzles',
  routes: { puzzles: 'screen', puzzle: 'table' },
  parts: { homeTile: PuzzlesTile, today: DailyPuzzleButton },
  load: () => import('./puzzles.tsx'),
  link: {
    parameter: 'puzzle',
    // Any option of a game asks for one, in place of the embed's puzzle.
    lasts: (_, hasOptions) => !hasOptions,
    read(given, { options: { puzzle: _, game: named, ...others } }) {
      const [other] = Object.keys(others);
      if (other) throw refuse(other, 'the puzzle decides that');
      const puzzle = given.trim().toLowerCase();
      const game = gameOfPuzzle(puzzle);
      const why = `there is none called "${given.slice(0, 60)}"`;
      if (!game)
        throw new BadParameter('puzzle', given, { why, text: (t, value) => t('home.puzzles.missing', { value }) });
      if ((named ?? game) !== game) throw refuse('game', 'the puzzle is of another');
      return { name: 'puzzle', game, puzzle };
    },
  },
} satisfies Feature;
