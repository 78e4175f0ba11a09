import { botSeat } from '@skiptable/engine';
import { skipBoDrawing } from '@skiptable/table/skip-bo';
import { skillAt } from '../../../profile/journey.ts';
import { aimsOf, type Journey, type Stage, seating } from '../../journey/journey.ts';
import type { Phrase } from '../../journey/words/words.ts';
import { skipBoFeats } from './feats.ts';
import { PLANS, type Plan } from './plans.ts';

function stageOf(plan: Plan, i: number): Stage {
  const { rules, restart, stocks, guests = [], partner, first = 0 } = plan;
  // Partners sit opposite, so the player's is the second of three bots.
  const skills = [skillAt(i + 1), ...(partner ? [partner] : []), ...guests];
  const seats = [{ kind: 'human' } as const, ...skills.map((skill) => botSeat(skill))];
  const [ours, theirs] = stocks;
  const isOurs = (seat: number) => seat === 0 || (partner !== undefined && seat === 2);
  const options = {
    rules,
    first,
    stocks: seats.map((_, seat) => (isOurs(seat) ? ours : theirs)),
    ...(restart && { completed: 'restart' }),
    ...(partner && { partners: true }),
  };
  const twists: (Phrase | undefined)[] = [
    { key: `twist.${rules}` },
    restart && { key: 'twist.restart' },
    ours === theirs ? { key: 'twist.stock', count: ours } : { key: 'twist.stocks', count: ours, theirs },
    partner ? { key: 'twist.partner', skill: partner } : undefined,
  ];
  return {
    seats,
    twists: [...twists.filter((twist) => twist !== undefined), ...seating(seats, first)],
    handicap: ours !== theirs,
    aims: aimsOf([plan.second, plan.third], ['turns']),
    deal: () => ({ options }),
  };
}

export const skipBoJourney: Journey = {
  stages: PLANS.map(stageOf),
  trophies: [
    { id: 'run', feat: 'run', count: 10, emblem: 'cards' },
    { id: 'avalanche', feat: 'cards', count: 20, emblem: 'bolt' },
    { id: 'twoPiles', feat: 'wholePiles', count: 2, emblem: 'broom' },
    { id: 'comeback', feat: 'cardsBehind', count: 6, emblem: 'arrow' },
    { id: 'partners', feat: 'pairWins', count: 1, emblem: 'pair' },
  ],
  feats: skipBoFeats,
  back: skipBoDrawing.pictures.back,
};
