import { type SkipBoEvent, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { skipBoDrawing } from '@skiptable/table/skip-bo';
import { at } from '../../kit/at.ts';
import type { AppGame } from '../app-game.ts';
import { lesson } from './lesson.ts';
import { MoreOptions, RulesChoice } from './options.tsx';
import { rules } from './rules.ts';

export const skipBoGame: AppGame<SkipBoPosition, SkipBoEvent> = {
  game: skipBo,
  drawing: skipBoDrawing,
  blurb: 'skip-bo.blurb',
  cover: skipBoDrawing.pictures.cover,
  rules,
  lesson,
  daily: { rules: 'classic', stock: 15 },
  MainOptions: RulesChoice,
  MoreOptions,
  reason: ({ code }, { tryText }) => tryText(`reason.${code}`),
  unit: 'unit.points',
  verdict({ view, events }, t) {
    const blocked = events.some((event) => event.type === 'over' && event.reason === 'blocked');
    const count = view.players.flatMap(({ stock }) => stock).length;
    return t(blocked ? 'skip-bo.verdict.blocked' : 'skip-bo.verdict.stock', { count });
  },
  tieBreak: (view, seat) => -at(view.players, seat).stock.length,
  remains: (view, seat, t) => ({ text: t('skip-bo.left', { count: at(view.players, seat).stock.length }) }),
};
