import { useApp } from '../../app/app.ts';
import { Tile } from '../../ui/tile.tsx';
import { gamesWithPuzzles, puzzleCount } from './ids.ts';

/** It opens at the game in which the player has solved most. */
export function PuzzlesTile() {
  const { t, open, profile } = useApp();
  const lists = gamesWithPuzzles().map((game) => ({ game, solved: profile.of(game).puzzles.solvedCount() }));
  const [best] = lists.toSorted((a, b) => b.solved - a.solved);
  if (!best) return null;
  const count = lists.reduce((sum, { solved }) => sum + solved, 0);
  return (
    <Tile
      title={t('home.puzzles')}
      line={count > 0 ? t('home.puzzles.solved', { count }) : t('home.puzzles.line')}
      progress={count / lists.reduce((sum, list) => sum + puzzleCount(list.game), 0)}
      onClick={() => open({ name: 'puzzles', game: best.game })}
    >
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="24" fill="#1f6fdb" />
        <path d="M11 17h7a5 5 0 1 1 7 0h7v7a5 5 0 1 1 0 7v7h-7a4.5 4.5 0 1 0-7 0h-7z" fill="#fff8ea" />
      </svg>
    </Tile>
  );
}
