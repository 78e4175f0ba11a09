import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import type { Carried } from '../../app/routes.ts';
import { useToday } from '../../app/use-today.ts';
import { GAMES } from '../../games/registry.ts';
import type { Deal } from '../../profile/daily-deals.ts';
import { isGentleId } from '../../profile/ids.ts';
import { Tile } from '../../ui/tile.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    today: object;
    /** With no `id`, it is the latest version of that day's deal, or a new one. */
    daily: { game: string; id?: string } & Deal & Carried;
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
  const states = GAMES.map(({ game }) => profile.of(game.id).dailies.state(date));
  const count = Math.max(...states.map(({ streak }) => streak));
  const begun = states.some(({ begun, other }) => begun || other);
  const line = begun ? t('saves.begun') : count > 0 ? t('daily.streak', { count }) : t('daily.title');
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
  resume: ({ label: { id, date }, record }) =>
    date ? { name: 'daily', game: record.game, date, gentle: isGentleId(id), id, record } : undefined,
} satisfies Feature;
