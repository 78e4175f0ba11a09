import { botSeat } from '@skiptable/engine';
import { skillAt } from '../../../profile/journey.ts';
import { aimsOf, type Journey, type Stage, seating } from '../../journey/journey.ts';
import type { Phrase } from '../../journey/words/words.ts';
import { skippityFeats } from './feats.ts';
import { layOut } from './lay-out.ts';
import { PLANS, type Plan } from './plans.ts';

const SET = 5;

function stageOf(plan: Plan, i: number): Stage {
  const { size, guests = [], first = 0, start = 0, boxed = 0, gaps = false } = plan;
  const seats = [{ kind: 'human' } as const, ...[skillAt(i + 1), ...guests].map((skill) => botSeat(skill))];
  const layout = { players: seats.length, first, size, start, boxed, gaps };
  const twists: (Phrase | false)[] = [
    { key: size === 8 ? 'twist.small' : 'twist.large' },
    gaps ? { key: 'twist.gaps' } : boxed > 0 && { key: 'twist.island' },
    start > 0 &&
      (start % SET ? { key: 'twist.startSkippers', count: start } : { key: 'twist.start', count: start / SET }),
  ];
  return {
    seats,
    twists: [...twists.filter((twist) => twist !== false), ...seating(seats, first)],
    handicap: start > 0,
    aims: aimsOf([plan.second, plan.third], ['gift', 'spare']),
    deal: (seed) => ({ options: { size, first }, position: start + boxed > 0 ? layOut(layout, seed) : undefined }),
  };
}

export const skippityJourney: Journey = {
  stages: PLANS.map(stageOf),
  trophies: [
    { id: 'chain', feat: 'chain', count: 6, emblem: 'chain' },
    { id: 'longChain', feat: 'chain', count: 9, emblem: 'loop' },
    { id: 'rainbow', feat: 'colours', count: 5, emblem: 'rainbow' },
    { id: 'collector', feat: 'sets', count: 9, emblem: 'stack' },
    { id: 'lateBloomer', feat: 'setsBehind', count: 2, emblem: 'sprout' },
  ],
  feats: skippityFeats,
  provenBy: (sets) => ({ sets }),
};
