import { useApp } from '../../app/app.ts';
import type { Feature } from '../../app/feature.ts';
import type { Carried } from '../../app/routes.ts';
import { Button } from '../../ui/button.tsx';

declare module '../../app/routes.ts' {
  interface Routes {
    lessons: object;
    lesson: { game: string } & Carried;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    lesson: typeof import('../../locales/en/lesson.json');
  }
}

function LearnButton() {
  const { t, open } = useApp();
  return <Button onClick={() => open({ name: 'lessons' })}>{t('home.learn')}</Button>;
}

export default {
  name: 'lesson',
  routes: { lessons: 'dialog', lesson: 'table' },
  parts: { homeButton: LearnButton },
  load: () => import('./lesson.tsx'),
  preloads: true,
} satisfies Feature;
