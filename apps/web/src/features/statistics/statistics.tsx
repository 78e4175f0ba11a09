import { OPPONENTS } from '@skiptable/engine';
import { useApp } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import type { AppGame } from '../../games/app-game.ts';
import { GAMES } from '../../games/registry.ts';
import { gameTitle } from '../../platform/branding.ts';
import { today } from '../../profile/calendar.ts';
import { dailyState } from '../../profile/daily-state.ts';
import { Face } from '../../ui/faces/face.tsx';
import { FinishedGames } from './finished-games.tsx';
import styles from './statistics.css?inline';
import { StrengthLine } from './strength-line.tsx';

const COLUMNS = ['played', 'won', 'streak', 'longest', 'best'] as const;

function GameStatistics({ game }: { game: AppGame }) {
  const { t, profile } = useApp();
  const { id } = game.game;
  const { statistics, online } = profile.of(id);
  const together = { ...online.tally(), best: '' };
  const met = OPPONENTS.filter((opponent) => statistics.against(opponent).played > 0);
  const { streak } = dailyState(profile, id, today());
  return (
    <>
      <h3 class="game">{gameTitle(id)}</h3>
      <StrengthLine game={game} />
      <table class="statistics" aria-label={gameTitle(id)} hidden={met.length + together.played === 0}>
        <thead>
          <tr>
            <th scope="col">{t('setup.opponent')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`stats.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {met.map((opponent) => (
            <tr key={opponent}>
              <th scope="row">
                <Face face={opponent} />
                {t(`cast.${opponent}`)}
              </th>
              {COLUMNS.map((column) => (
                <td key={column}>{statistics.against(opponent)[column]}</td>
              ))}
            </tr>
          ))}
          {together.played > 0 && (
            <tr>
              <th scope="row">{t('online.title')}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{together[column]}</td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
      {streak > 0 && <p>{`${t('daily.title')} · ${t('daily.streak', { count: streak })}`}</p>}
      <FinishedGames game={game} />
    </>
  );
}

function StatisticsDialog() {
  const { t, profile } = useApp();
  const hasPlayedOnline = GAMES.some(({ game }) => profile.of(game.id).online.all().length > 0);
  return (
    <RouteDialog title={t('home.statistics')}>
      {GAMES.map((game) => (
        <GameStatistics key={game.game.id} game={game} />
      ))}
      <p class="aside">
        {t('stats.line')} {hasPlayedOnline && t('stats.online')}
      </p>
    </RouteDialog>
  );
}

export default (): FeatureCode => ({ pages: { statistics: { Screen: StatisticsDialog } }, styles });
