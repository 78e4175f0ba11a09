import type { Feature } from '../../app/feature.ts';

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    analysis: typeof import('../../locales/en/analysis.json');
  }
}

export default {
  name: 'analysis',
  routes: { analysis: 'screen' },
  load: () => import('./analysis.tsx'),
} satisfies Feature;
