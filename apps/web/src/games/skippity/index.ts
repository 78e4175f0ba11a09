import { type SkippityEvent, type SkippityPosition, skippity, tally } from '@skiptable/engine/skippity';
import { at } from '../../ui/at.ts';
import type { AppGame } from '../app-game.ts';

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    skippity: typeof import('../../locales/en/skippity.json');
  }
}

const LONG_CHAIN = 4;

const skippersOf = (view: SkippityPosition, seat: number) => tally(at(view.captured, seat)).skippers;

export const skippityGame: AppGame<SkippityPosition, SkippityEvent> = {
  game: skippity,
  blurb: 'home.skippity.blurb',
  colours: ['#1a9c92', '#0c565e'],
  skillSlope: 1.7,
  bot: {
    startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    load: () => import('./bot.ts'),
  },
  shortGame: {},
  firstGame: { size: 8 },
  inBrief: ({ options }, t) => (options.size === 8 ? [t('home.skippity.small')] : []),
  isBigMove: ({ events, last }) =>
    events.some(({ type }) => type === 'set' || (type === 'hop' && last?.moves.length === LONG_CHAIN)),
  unit: 'unit.sets',
  verdict({ view, events, outcome }, t) {
    const reason = events.find((event) => event.type === 'over')?.reason ?? 'sets';
    return t(`skippity.verdict.${reason}`, { count: skippersOf(view, outcome?.winners[0] ?? 0) });
  },
  tieBreak: skippersOf,
  remains: (view, seat, t) => t('skippity.skippers', { count: skippersOf(view, seat) }),
};
