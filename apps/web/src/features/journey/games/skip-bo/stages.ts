import { botSeat } from '@skiptable/engine';
import { skillAt } from '../../../../profile/journey.ts';
import { aimsOf, type Stage, seating, type Twist } from '../../stage.ts';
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
  const twists: (Twist | undefined)[] = [
    { key: `journey.twist.${rules}` },
    restart && { key: 'journey.twist.restart' },
    ours === theirs
      ? { key: 'journey.twist.stock', count: ours }
      : { key: 'journey.twist.stocks', count: ours, theirs },
    partner ? { key: 'journey.twist.partner', skill: partner } : undefined,
  ];
  return {
    seats,
    twists: [...twists.filter((twist) => twist !== undefined), ...seating(seats, first)],
    handicap: ours !== theirs,
    aims: aimsOf([plan.second, plan.third], ['turns']),
    deal: () => ({ options }),
  };
}

export const stages = PLANS.map(stageOf);
