import { useApp } from '../../app/app.ts';
import { GameSwitch } from '../../app/game-switch.tsx';
import { BackButton } from '../../app/route-screen.tsx';
import type { Route } from '../../app/routes.ts';
import { useScreen } from '../../app/use-screen.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { useFirstFocus } from '../../ui/use-first-focus.ts';
import { puzzlesOf } from './by-game.ts';
import { DailyCard } from './daily-card.tsx';
import { byGrade, gradeName } from './grades.ts';
import { gamesWithPuzzles } from './ids.ts';
import { isSolved } from './next.ts';

/** By their numbers in the profile. */
const MARKS = [undefined, 'tried', 'solved', 'clean'] as const;

function Grades({ route, onOpen }: { route: Route<'puzzles'>; onOpen(id: string): void }) {
  const { t, profile, replace } = useApp();
  const { game, grade: picked } = route;
  const { all } = puzzlesOf(game);
  const results = profile.of(game).puzzles;
  const grades = byGrade(all, results);

  const chosen = picked ?? grades.find(({ count, total }) => count < total)?.grade ?? 1;
  const { puzzles, count, total } = at(grades, chosen - 1);
  const next = puzzles.find((puzzle) => !isSolved(results, puzzle));

  return (
    <section class="graded" ref={useFirstFocus('.main')}>
      <div class="grades" role="radiogroup" aria-label={t('puzzles.grades')}>
        {grades.map(({ grade, count, total }) => (
          <label key={grade}>
            <input
              type="radio"
              name="grade"
              aria-label={`${t('puzzles.grade', { count: grade })}, ${t('puzzles.progress', { count, total })}`}
              checked={grade === chosen}
              onChange={() => replace({ ...route, grade })}
            />
            <b>
              {grade} <span>{gradeName(grade, t)}</span>
            </b>
            <small>
              {count}/{total}
            </small>
            <span class="bar" style={{ backgroundSize: `${(100 * count) / total}%` }} />
          </label>
        ))}
      </div>
      <div class="grade-head">
        <div class="who">
          <h2>{gradeName(chosen, t)}</h2>
          <small>{t('puzzles.progress', { count, total })}</small>
        </div>
        {next && (
          <Button main onClick={() => onOpen(next.id)}>
            {t('puzzles.next')}
          </Button>
        )}
      </div>
      <ul class="puzzle-grid">
        {puzzles.map((puzzle) => {
          const { id } = puzzle;
          const [mark, label] = [MARKS[results.markOf(id)], puzzlesOf(game).label(puzzle, t)];
          const name = [t('puzzles.puzzle', { id }), label, mark && t(`puzzles.mark.${mark}`)]
            .filter(Boolean)
            .join(', ');
          return (
            <li key={id}>
              <button
                type="button"
                class="button"
                data-mark={mark}
                aria-label={name}
                title={name}
                onClick={() => onOpen(id)}
              >
                {all.indexOf(puzzle) + 1}
                <small>{label}</small>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="legend" aria-hidden="true">
        {MARKS.map(
          (mark) =>
            mark && (
              <small key={mark}>
                <i data-mark={mark} /> {t(`puzzles.mark.${mark}`)}
              </small>
            ),
        )}
      </p>
    </section>
  );
}

/** One game's daily puzzle, and all its puzzles by grade. */
export function ListScreen({ route }: { route: Route<'puzzles'> }) {
  const { t, open, replace } = useApp();
  const { game } = route;
  const onOpen = (puzzle: string) => open({ name: 'puzzle', game, puzzle });
  const games = gamesWithPuzzles();
  return (
    <main class="puzzle-list" {...useScreen('.main')}>
      <header>
        <BackButton />
        <h1>{t('home.puzzles')}</h1>
        <GameSwitch
          label={t('puzzles.games')}
          games={games}
          value={game}
          onChange={(to) => replace({ name: 'puzzles', game: to })}
        />
      </header>
      <DailyCard {...{ game, onOpen }} />
      <Grades key={game} {...{ route, onOpen }} />
    </main>
  );
}
