import { partnerOf, type SkipBoEvent, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { at } from '../../ui/at.ts';
import type { AppGame } from '../app-game.ts';
import { inBrief } from './resolved-options.ts';

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    'skip-bo': typeof import('../../locales/en/skip-bo.json');
  }
}

export const skipBoGame: AppGame<SkipBoPosition, SkipBoEvent> = {
  game: skipBo,
  blurb: 'home.skip-bo.blurb',
  colours: ['#5163d6', '#232b78'],
  skillSlope: 0.4,
  bot: {
    startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    load: () => import('./bot.ts'),
  },
  shortGame: { rules: 'classic', stock: 15 },
  firstGame: { stock: 10 },
  question: {
    option: 'rules',
    title: 'question.skip-bo',
    answers: [
      { value: 'classic', name: 'question.skip-bo.box', line: 'skip-bo.rules.classic.line' },
      { value: 'open', name: 'home.skip-bo.open', line: 'skip-bo.rules.open.line' },
    ],
  },
  inBrief,
  finer: { rules: ['opening', 'completed', 'discard'], stock: ['stocks'] },
  partnerOf,
  isBigMove: ({ events }) => events.some((event) => event.type === 'build' && event.source.from === 'stock'),
  unit: 'unit.points',
  verdict({ view, events }, t) {
    const blocked = events.some((event) => event.type === 'over' && event.reason === 'blocked');
    const count = view.players.flatMap(({ stock }) => stock).length;
    if (view.partners) return t(blocked ? 'skip-bo.verdict.pairBlocked' : 'skip-bo.verdict.pair', { count });
    return t(blocked ? 'skip-bo.verdict.blocked' : 'skip-bo.verdict.stock', { count });
  },
  tieBreak(view, seat) {
    const team = [seat, partnerOf(view, seat) ?? []].flat();
    // The fraction keeps partners next to each other when two pairs are level.
    const order = team.length > 1 ? Math.min(...team) / 10 : 0;
    return -team.reduce((sum, member) => sum + at(view.players, member).stock.length, order);
  },
  remains: (view, seat, t) => t('skip-bo.left', { count: at(view.players, seat).stock.length }),
};
