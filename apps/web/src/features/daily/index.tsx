import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import { savedAt } from '../../app/reopen.ts';
import type { Carried } from '../../app/routes.ts';
import { useToday } from '../../app/use-today.ts';
import { GAMES } from '../../games/registry.ts';
import { dailyState } from '../../profile/daily-state.ts';
import { Tile } from '../../ui/tile.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    today: object;
    daily: { game: string; date: string } & Carried;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    daily: typeof import('../../locales/en/daily.json');
  }
}

function TodayTile() {
  const { t, profile, visible, open } = useApp();
  const date = useToday(visible.value);
  const states = GAMES.map(({ game }) => dailyState(profile, game.id, date));
  const count = Math.max(...states.map(({ streak }) => streak));
  const begun = states.some(({ begun, other }) => begun || other);
  const line = begun ? t('home.daily.begun') : count > 0 ? t('daily.streak', { count }) : t('daily.title');
  return (
    <Tile title={t('home.today')} line={line} onClick={() => open({ name: 'today' })}>
      <b class="calendar">{states.every(({ done }) => done) ? '✓' : Number(date.slice(-2))}</b>
    </Tile>
  );
}

export default {
  name: 'daily',
  routes: { today: 'dialog', daily: 'table' },
  parts: { homeTile: TodayTile },
  load: () => import('./daily.tsx'),
  preloads: true,
  reopen(mark, profile) {
    const save = savedAt(mark, profile);
    return save?.date ? { name: 'daily', game: save.record.game, date: save.date } : undefined;
  },
} satisfies Feature;
