import { dailyStreak } from '../app/daily.ts';
import { slot } from '../app/saves.ts';
import { LEVELS } from '../app/setups.ts';
import { NO_GAMES, statisticsOf } from '../app/statistics.ts';
import { gameTitle } from '../branding.ts';
import { GAMES } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { viewing } from '../replay/viewing.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

const COLUMNS = ['played', 'won', 'streak', 'longest', 'best'] as const;

function GameStatistics({ game }: { game: string }) {
  const levels = statisticsOf(game);
  const last = slot('last', game).load();
  const streak = dailyStreak(game);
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
                <td key={column}>{(levels[level] ?? NO_GAMES)[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {streak > 0 && <p>{`${t('daily.title')} · ${t('daily.streak', { count: streak })}`}</p>}
      {last && <Button onClick={() => viewing.set({ mode: 'replay', record: last.record })}>{t('stats.last')}</Button>}
    </>
  );
}

export function StatisticsDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t('stats.title')} onClose={onClose}>
      {GAMES.map(({ game }) => (
        <GameStatistics key={game.id} game={game.id} />
      ))}
      <p class="aside">{t('stats.line')}</p>
    </Dialog>
  );
}
