import type { Puzzle } from '@skiptable/bots/puzzles';
import { useState } from 'preact/hooks';
import { puzzlesOf } from '../../games/puzzles/registry.ts';
import type { Say } from '../../games/puzzles/words/words.ts';
import { at } from '../../kit/at.ts';
import { Button } from '../../kit/button.tsx';
import { Choice } from '../../kit/choice.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { useFirstFocus } from '../../kit/use-first-focus.ts';
import { useLate } from '../../kit/use-late.ts';
import { isSolved } from '../../modes/puzzle/next.ts';
import type { Solving } from '../../modes/puzzle/solving.ts';
import { gameTitle } from '../../platform/branding.ts';
import { useApp } from '../app.ts';
import { useScreen } from '../journey/use-screen.ts';
import { DailyCard } from './daily-card.tsx';
import { byGrade, gradeName } from './grades.ts';

interface Props {
  readonly game: string;
  readonly latest: Solving | null;
  readonly say: Say;
}

/** By their numbers in the profile. */
const MARKS = [undefined, 'tried', 'solved', 'clean'] as const;

function Grades({ game, latest, say, all, onOpen }: Props & { all: readonly Puzzle[]; onOpen(id: string): void }) {
  const results = useApp().profile.of(game).puzzles.load();
  const grades = byGrade(all, results);
  const [picked, setPicked] = useState(latest?.game === game ? latest.puzzle.grade : undefined);
  const chosen = picked ?? grades.find(({ count, total }) => count < total)?.grade ?? 1;
  const { puzzles, count, total } = at(grades, chosen - 1);
  const next = puzzles.find((puzzle) => !isSolved(results, puzzle));

  return (
    <section class="graded" ref={useFirstFocus('.main')}>
      <div class="grades" role="radiogroup" aria-label={say('grades')}>
        {grades.map(({ grade, count, total }) => (
          <label key={grade}>
            <input
              type="radio"
              name="grade"
              aria-label={`${say('grade', { count: grade })}, ${say('progress', { count, total })}`}
              checked={grade === chosen}
              onChange={() => setPicked(grade)}
            />
            <b>
              {grade} <span>{gradeName(grade, say)}</span>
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
          <h2>{gradeName(chosen, say)}</h2>
          <small>{say('progress', { count, total })}</small>
        </div>
        {next && (
          <Button main onClick={() => onOpen(next.id)}>
            {say('next')}
          </Button>
        )}
      </div>
      <ul class="puzzle-grid">
        {puzzles.map((puzzle) => {
          const { id } = puzzle;
          const [mark, label] = [MARKS[results?.marks[id] ?? 0], puzzlesOf(game).label(puzzle, say)];
          const name = [say('puzzle', { id }), label, mark && say(`mark.${mark}`)].filter(Boolean).join(', ');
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
                <i data-mark={mark} /> {say(`mark.${mark}`)}
              </small>
            ),
        )}
      </p>
    </section>
  );
}

function GameList(props: Props) {
  const { game, say } = props;
  const { go } = useApp();
  const all = useLate(puzzlesOf(game).load)?.default.puzzles;
  const onOpen = (puzzle: string) => go({ mode: 'puzzle', game, puzzle, list: game });
  return (
    <>
      <DailyCard {...{ game, say, onOpen }} />
      {all && <Grades {...props} {...{ all, onOpen }} />}
    </>
  );
}

/** One game's daily puzzle, and all its puzzles by grade. */
export function ListScreen(props: Props) {
  const { t, profile, send, goBack } = useApp();
  const { game, say } = props;
  const games = profile.games.map(({ id }) => ({ value: id, text: gameTitle(id) }));
  return (
    <main class="puzzle-list" {...useScreen('.main')}>
      <header>
        <IconButton icon="back" label={say('back')} onClick={goBack} />
        <h1>{t('home.puzzles')}</h1>
        {games.length > 1 && (
          <Choice
            names
            label={say('games')}
            value={game}
            options={games}
            onChange={(to) => send({ type: 'puzzles', game: to })}
          />
        )}
      </header>
      <GameList key={game} {...props} />
    </main>
  );
}
