import { LEVELS } from '@skiptable/engine';
import { GAMES } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { solePerson } from '../../kit/names.ts';
import { dailyStreak } from '../../modes/daily/daily-buttons.tsx';
import { gameTitle } from '../../platform/branding.ts';
import { useApp } from '../app.ts';

const COLUMNS = ['played', 'won', 'streak', 'longest', 'best'] as const;

function GameStatistics({ game }: { game: string }) {
  const app = useApp();
  const { t, send } = app;
  const { statistics, saves } = app.profile.of(game);
  const record = saves.last()?.record;
  const seat = record ? solePerson(record.seats) : null;
  const streak = dailyStreak({ services: app, game });
  return (
    <>
      <table class="statistics">
        <caption>{gameTitle(game)}</caption>
        <thead>
          <tr>
            <th scope="col">{t('stats.level')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`stats.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => (
            <tr key={level}>
              <th scope="row">{t(`kind.${level}`)}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{statistics.against(level)[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {streak > 0 && <p>{`${t('daily.title')} · ${t('daily.streak', { count: streak })}`}</p>}
      {record && (
        <div class="row">
          <Button onClick={() => send({ type: 'look', viewing: { record } })}>{t('stats.last')}</Button>
          {seat !== null && (
            <Button onClick={() => send({ type: 'look', viewing: { record, seat } })}>{t('stats.review')}</Button>
          )}
        </div>
      )}
    </>
  );
}

export function StatisticsDialog({ onClose }: { onClose(): void }) {
  const { t } = useApp();
  return (
    <Dialog title={t('stats.title')} onClose={onClose}>
      {GAMES.map(({ game }) => (
        <GameStatistics key={game.id} game={game.id} />
      ))}
      <p class="aside">{t('stats.line')}</p>
    </Dialog>
  );
}
