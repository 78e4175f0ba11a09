import type { Feature } from '../../app/feature.ts';

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    setup: typeof import('../../locales/en/setup.json');
  }
}

export default {
  name: 'setup',
  routes: { setup: 'dialog', question: 'dialog' },
  load: () => import('./setup.tsx'),
  preloads: true,
} satisfies Feature;
