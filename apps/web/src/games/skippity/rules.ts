import { t } from '../../i18n/translate.ts';
import type { Sprite } from '../../table/sprite.ts';
import type { RulesPage } from '../../table/table-game.ts';
import * as art from './art.ts';

const SQUARE = 36;

/** A corner of the board. In its rows a letter is a skipper and `*` a landing; each hop is placed by its middle. */
function diagram(rows: readonly string[], hops: readonly (readonly [column: number, row: number, angle: number])[]) {
  const place = (column: number, row: number) => ({
    key: '',
    x: 150 + (column - 2) * SQUARE,
    y: 55 + (row - 1) * SQUARE,
  });
  const cells = rows.flatMap((text, row) => Array.from(text, (letter, column) => ({ letter, column, row })));
  return [
    ...cells.map(({ column, row }) => ({ ...place(column, row), art: art.tile(SQUARE, (column + row) % 2 === 1) })),
    ...cells.flatMap(({ letter, column, row }): Sprite[] => {
      const colour = art.COLOURS.find((candidate) => candidate === letter);
      const drawing = colour ? art.skipper(colour, 27) : letter === '*' ? art.landing(SQUARE) : null;
      return drawing ? [{ ...place(column, row), art: drawing }] : [];
    }),
    ...hops.map(([column, row, angle]) => ({ ...place(column, row), art: art.arc(SQUARE), angle })),
  ];
}

export const rules = (): RulesPage[] => [
  {
    title: t('rules.skippity.hop'),
    lines: [t('rules.skippity.hop.text')],
    picture: diagram(['.....', '.BR*.', '.....'], [[2, 1, 0]]),
  },
  {
    title: t('rules.skippity.chain'),
    lines: [t('rules.skippity.chain.text')],
    picture: diagram(
      ['..*G*', '..Y..', 'BR*..'],
      [
        [1, 2, 0],
        [2, 1, -Math.PI / 2],
        [3, 0, 0],
      ],
    ),
  },
  {
    title: t('rules.skippity.sets'),
    lines: [t('rules.skippity.sets.text')],
    picture: art.COLOURS.map((colour, i) => ({ key: colour, art: art.skipper(colour, 46), x: 42 + i * 54, y: 55 })),
  },
  {
    title: t('rules.skippity.tips'),
    lines: ([1, 2, 3, 4] as const).map((n) => t(`rules.skippity.tip${n}`)),
  },
];
