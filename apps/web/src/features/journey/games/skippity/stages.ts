import { botSeat } from '@skiptable/engine';
import { skillAt } from '../../../../profile/journey.ts';
import { aimsOf, type Stage, seating, type Twist } from '../../stage.ts';
import { layOut } from './lay-out.ts';
import { PLANS, type Plan } from './plans.ts';

const SET = 5;

function stageOf(plan: Plan, i: number): Stage {
  const { size, guests = [], first = 0, start = 0, boxed = 0, gaps = false } = plan;
  const seats = [{ kind: 'human' } as const, ...[skillAt(i + 1), ...guests].map((skill) => botSeat(skill))];
  const layout = { players: seats.length, first, size, start, boxed, gaps };
  const twists: (Twist | false)[] = [
    { key: size === 8 ? 'journey.twist.small' : 'journey.twist.large' },
    gaps ? { key: 'journey.twist.gaps' } : boxed > 0 && { key: 'journey.twist.island' },
    start > 0 &&
      (start % SET
        ? { key: 'journey.twist.startSkippers', count: start }
        : { key: 'journey.twist.start', count: start / SET }),
  ];
  return {
    seats,
    twists: [...twists.filter((twist) => twist !== false), ...seating(seats, first)],
    handicap: start > 0,
    aims: aimsOf([plan.second, plan.third], ['gift', 'spare']),
    deal: (seed) => ({ options: { size, first }, position: start + boxed > 0 ? layOut(layout, seed) : undefined }),
  };
}

const STAGES = PLANS.map(stageOf);

export const stages = () => STAGES;
