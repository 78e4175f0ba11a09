import { type GameRecord, replay } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { AppGame } from '../../games/app-game.ts';
import { causeOf, checkShared } from '../../games/shared-game.ts';
import { idOf } from '../../play/keep-finished.ts';
import { unpack } from '../../play/sharing.ts';
import type { FinishedMatch } from '../../profile/history.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { namesOf, solePerson } from '../../ui/names.ts';

const AT_FIRST = 3;

interface RowProps extends Pick<FinishedMatch, 'seat'> {
  readonly at?: number;
  readonly seats: GameRecord['seats'];
  readonly winners: readonly number[];
  readonly scores: readonly number[];
  read(): GameRecord;
}

function Row({ at, seat, seats, winners, scores, read }: RowProps) {
  const app = useApp();
  const { t, list, open, locale, notices } = app;
  const own = seat ?? solePerson(seats);
  const names = namesOf(t, seats, own);
  const others = [...seats.keys()].filter((i) => i !== own);
  const winnerNames = list(names.filter((_, i) => winners.includes(i)));
  const result =
    own === null
      ? t('history.winner', { names: winnerNames })
      : t(winners.includes(own) ? 'history.won' : 'history.lost');
  const points = [own ?? [], others].flat().map((i) => scores[i]);
  const when = at && new Date(at).toLocaleString(locale.value.language, { dateStyle: 'medium', timeStyle: 'short' });

  function analyse() {
    try {
      open({ name: 'analysis', record: read(), seat });
    } catch (error) {
      notices.addTemporary(() => t('file.refused', { cause: causeOf(error, app) }));
    }
  }

  return (
    <button type="button" class="button finished" onClick={analyse}>
      <span class="who">
        <b translate={false}>{list(names.filter((_, i) => i !== own))}</b>
        <small>{[result, points.join('–'), when || []].flat().join(' · ')}</small>
      </span>
      <Icon icon="forward" />
    </button>
  );
}

/** One game's finished matches, each a way into its analysis. */
export function FinishedGames({ game: { game } }: { game: AppGame }) {
  const { t, profile } = useApp();
  const [showsAll, setShowsAll] = useState(false);
  const kept = profile.history.all().filter((match) => match.game === game.id);
  const rows: (RowProps & { id: string })[] = kept.map((match) => ({
    ...match,
    read: () => checkShared(unpack(match.packed)).record,
  }));

  // The last game may be older than the history, or have dropped out of it.
  const last = profile.of(game.id).saves.last()?.record;
  const outcome = last && !kept.some(({ id }) => id === idOf(last)) && replay(game, last).standing.outcome;
  if (last && outcome) rows.push({ id: 'last', seats: last.seats, ...outcome, read: () => last });

  if (rows.length === 0) return null;
  return (
    <section class="finished-games" aria-label={t('history.title')}>
      <h4>{t('history.title')}</h4>
      {rows.slice(0, showsAll ? undefined : AT_FIRST).map((row) => (
        <Row key={row.id} {...row} />
      ))}
      {!showsAll && rows.length > AT_FIRST && (
        <Button onClick={() => setShowsAll(true)}>{t('history.all', { count: rows.length })}</Button>
      )}
    </section>
  );
}
