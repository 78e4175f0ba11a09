import { applyEvent, type Card, type SkipBoEvent, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { t } from '../../i18n/translate.ts';
import { at } from '../../table/geometry.ts';
import type { TableGame } from '../../table/table-game.ts';
import { card } from './art.ts';
import { clip } from './clips.ts';
import { layout, type SkipBoLayout } from './layout.ts';
import { lesson } from './lesson.ts';
import { MoreOptions, RulesChoice } from './options.tsx';
import { picture } from './picture.ts';
import { Piles } from './piles.tsx';
import { rules } from './rules.ts';
import { spots } from './spots.ts';
import { announce, describe, reason, sound } from './voice.ts';

const COVER: readonly Card[] = [1, 6, 9, 12, 'W'];

const builds = (move: string) => move.includes('>b');

export const skipBoTable: TableGame<SkipBoPosition, SkipBoEvent, SkipBoLayout> = {
  game: skipBo,
  joint: '>',
  // Any hand card can be discarded, so only building makes a card worth a highlight.
  notable: builds,
  applyEvent,
  layout,
  spots,
  picture,
  clip,
  sound,
  announce,
  describe,
  reason,
  rules,
  lesson,
  daily: { rules: 'classic', stock: 15 },
  prompt(_, picked, { targets }, legal) {
    if (picked) {
      if (targets.size === 0) return t('skip-bo.stuck');
      if (![...targets].some((id) => id.startsWith('b'))) return t('skip-bo.putDiscard');
      return picked.card === 'W' ? t('skip-bo.putWild') : t('skip-bo.put', { card: picked.card ?? '' });
    }
    const [canEnd, canDiscard] = [legal.includes('end'), legal.some((move) => move.includes('>d'))];
    if (!legal.some(builds))
      return t(canDiscard ? (canEnd ? 'skip-bo.discardOrEnd' : 'skip-bo.discard') : 'skip-bo.end');
    return t(canEnd ? 'skip-bo.buildOrEnd' : canDiscard ? 'skip-bo.buildOrDiscard' : 'skip-bo.build');
  },
  unit: (count) => t('unit.points', { count }),
  verdict({ view, events }) {
    if (events.some((event) => event.type === 'over' && event.reason === 'blocked'))
      return t('skip-bo.verdict.blocked');
    return t('skip-bo.verdict.stock', { count: view.players.flatMap(({ stock }) => stock).length });
  },
  tieBreak: (view, seat) => -at(view.players, seat).stock.length,
  remains: (view, seat) => <span>{t('skip-bo.left', { count: at(view.players, seat).stock.length })}</span>,
  piles: (view, seat) => <Piles view={view} seat={seat} />,
  blurb: () => t('skip-bo.blurb'),
  cover: () =>
    COVER.map((face, i) => ({
      key: String(face),
      art: card(face, 90),
      x: 200 + (i - 2) * 66,
      y: 80 + (i - 2) ** 2 * 5,
      angle: (i - 2) * 0.14,
    })),
  mainOptions: (props) => <RulesChoice {...props} />,
  moreOptions: (props) => <MoreOptions {...props} />,
};
