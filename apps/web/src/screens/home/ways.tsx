import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { puzzleCount } from '../../games/puzzles/ids.ts';
import { GAMES } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { opponentAt } from '../../kit/cast/cast.ts';
import { Face } from '../../kit/cast/face.tsx';
import { dailyState } from '../../modes/daily/daily-state.ts';
import { useToday } from '../../modes/daily/use-today.ts';
import { onlineOffered } from '../../modes/online/online.ts';
import { solvedCount } from '../../profile/puzzles.ts';
import { useApp } from '../app.ts';
import type { HomeDialog } from './dialogs.tsx';

interface WayProps {
  readonly title: string;
  readonly line: string;
  /** How far the player has come, from 0 to 1. */
  readonly progress?: number;
  /** Its emblem. */
  readonly children: ComponentChildren;
  onClick(): void;
}

function Way({ title, line, progress, children, onClick }: WayProps) {
  const described = useId();
  return (
    <button type="button" class="button way" aria-label={title} aria-describedby={described} onClick={onClick}>
      <span class="emblem" aria-hidden="true" translate={false}>
        {children}
      </span>
      <span class="who">
        <b>{title}</b>
        <small id={described}>{line}</small>
        {progress !== undefined && <span class="bar" style={{ backgroundSize: `${100 * progress}%` }} />}
      </span>
    </button>
  );
}

function Today({ onClick }: { onClick(): void }) {
  const { t, profile, inSight } = useApp();
  const date = useToday(inSight.value);
  const states = GAMES.map(({ game }) => dailyState(profile, game.id, date));
  const count = Math.max(...states.map(({ streak }) => streak));
  const begun = states.some(({ begun, other }) => begun || other);
  const line = begun ? t('daily.begun') : count > 0 ? t('daily.streak', { count }) : t('daily.title');
  return (
    <Way title={t('home.today')} {...{ line, onClick }}>
      <b class="calendar">{states.every(({ done }) => done) ? '✓' : Number(date.slice(-2))}</b>
    </Way>
  );
}

/** It opens at the game in which the player has solved most. */
function Puzzles() {
  const { t, send, profile } = useApp();
  const lists = GAMES.map(({ game: { id } }) => ({ game: id, solved: solvedCount(profile.of(id).puzzles.load()) }));
  const { game } = lists.reduce((a, b) => (b.solved > a.solved ? b : a));
  const count = lists.reduce((sum, { solved }) => sum + solved, 0);
  return (
    <Way
      title={t('home.puzzles')}
      line={count > 0 ? t('home.puzzles.solved', { count }) : t('home.puzzles.line')}
      progress={count / lists.reduce((sum, list) => sum + puzzleCount(list.game), 0)}
      onClick={() => send({ type: 'puzzles', game })}
    >
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="24" fill="#1f6fdb" />
        <path d="M11 17h7a5 5 0 1 1 7 0h7v7a5 5 0 1 1 0 7v7h-7a4.5 4.5 0 1 0-7 0h-7z" fill="#fff8ea" />
      </svg>
    </Way>
  );
}

/** The other ways to play, in one row. */
export function Ways({ onDialog }: { onDialog(dialog: HomeDialog): void }) {
  const { t, send, profile } = useApp();
  const journeys = GAMES.map(({ game }) => ({ game: game.id, ...profile.of(game.id).journey.summary() }));
  // The one in which the player has come furthest, of those that go on.
  const rank = ({ nextSkill, cleared }: (typeof journeys)[number]) => (nextSkill === null ? -1 : cleared);
  const { game, nextSkill, cleared, stages } = at(
    [...journeys].sort((a, b) => rank(b) - rank(a)),
    0,
  );
  const next = opponentAt(nextSkill ?? 10);
  const stars = journeys.reduce((sum, journey) => sum + journey.stars, 0);

  return (
    <nav class="ways" aria-label={t('home.ways')}>
      <Way
        title={t('home.journey')}
        line={nextSkill === null ? t('home.journey.done') : t('home.journey.next', { name: t(`cast.${next}`) })}
        progress={cleared / stages}
        onClick={() => send({ type: 'journey', game })}
      >
        <Face face={next} />
      </Way>
      <Puzzles />
      <Way
        title={t('home.trophies')}
        line={stars > 0 ? t('home.stars', { count: stars }) : t('home.trophies.line')}
        onClick={() => send({ type: 'trophies' })}
      >
        <svg viewBox="0 0 48 48" aria-hidden="true">
          <circle cx="24" cy="24" r="24" fill="#6a3fb8" />
          <path d="M15 15h-5q0 10 8 10M33 15h5q0 10-8 10" fill="none" stroke="#e0a21b" stroke-width="2.5" />
          <path d="M14 11h20q1 16-8 19v4h5v4H17v-4h5v-4q-9-3-8-19" fill="#ffc83d" />
          <path d="m24 14 1.5 3.6 3.8.3-2.9 2.5.9 3.7-3.3-2-3.3 2 .9-3.7-2.9-2.5 3.8-.3" fill="#fff8ea" />
        </svg>
      </Way>
      <Today onClick={() => onDialog({ name: 'today' })} />
      <Way
        title={t('home.together')}
        line={t(onlineOffered() ? 'home.together.line' : 'together.here')}
        onClick={() => onDialog({ name: 'together' })}
      >
        <Face face="cat" mood="glad" />
        <Face face="dog" mood="glad" />
      </Way>
    </nav>
  );
}
