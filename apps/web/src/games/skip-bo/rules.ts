import type { Card } from '@skiptable/engine/skip-bo';
import { t } from '../../i18n/translate.ts';
import { badge } from '../../table/paint.ts';
import type { RulesPage } from '../../table/table-game.ts';
import { card, STRIP, slot } from './art.ts';

const WIDTH = 50;

const lay = (face: Card | null, x: number, y = 55, value?: number) => ({
  key: '',
  art: card(face, WIDTH, value),
  x,
  y,
});

const cascade = (faces: readonly Card[], x: number) => faces.map((face, i) => lay(face, x, 38 + i * WIDTH * STRIP));

export const rules = (): RulesPage[] => [
  {
    title: t('rules.skip-bo.goal'),
    lines: [t('rules.skip-bo.goal.text')],
    picture: [lay(null, 154, 61), lay(null, 152, 58), lay(7, 150), { key: '', art: badge(30, 24), x: 177, y: 88 }],
  },
  {
    title: t('rules.skip-bo.build'),
    lines: [t('rules.skip-bo.build.text')],
    picture: ([1, 2, 3, 'W', 5] as const).map((face, i) => lay(face, 38 + i * 56, 55, i + 1)),
  },
  {
    title: t('rules.skip-bo.discard'),
    lines: [t('rules.skip-bo.discard.text')],
    picture: [
      ...cascade([9, 8, 7], 60),
      ...cascade([12, 12], 120),
      ...cascade([3], 180),
      { key: '', art: slot(WIDTH), x: 240, y: 38 },
    ],
  },
  { title: t('skip-bo.rules'), lines: [t('rules.skip-bo.open'), t('rules.skip-bo.classic')] },
  { title: t('rules.skip-bo.score'), lines: [t('rules.skip-bo.score.text')] },
];
