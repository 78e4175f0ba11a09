import { useApp } from '../../app/app.ts';
import type { Feature, Slots } from '../../app/feature.ts';
import { IconButton } from '../../ui/icon.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    statistics: object;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    statistics: typeof import('../../locales/en/statistics.json');
  }
}

function StatisticsButton({ all }: Slots['homeButton']) {
  const { t, open } = useApp();
  return (
    all && <IconButton icon="statistics" label={t('home.statistics')} onClick={() => open({ name: 'statistics' })} />
  );
}

export default {
  name: 'statistics',
  routes: { statistics: 'dialog' },
  parts: { homeButton: StatisticsButton },
  load: () => import('./statistics.tsx'),
  preloads: true,
} satisfies Feature;
