import { botSeat } from '@skiptable/engine';
import { resolvedOptions } from '../../../../games/skip-bo/resolved-options.ts';
import { skillAt } from '../../../../profile/journey.ts';
import { type Setup, USUAL_SEATS } from '../../../../profile/setups.ts';
import { aimsOf, type Stage, seating, type Twist } from '../../stage.ts';
import { FIRST_PLANS, LATER_PLANS, type Plan } from './plans.ts';

type Options = Setup['options'];

/** Rules of the player's own count as the set that opens a pile as they do. */
const setOf = ({ rules = 'open' }: Options) =>
  resolvedOptions({ seats: USUAL_SEATS, options: { rules } }).rules.opening === 'one' ? 'classic' : 'open';

function stageOf(plan: Plan, i: number, own: Plan['rules']): Stage {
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
    otherRules: [
      ...(rules === own ? [] : [`skip-bo.rules.${rules}.line` as const]),
      ...(restart ? ['journey.restart.line' as const] : []),
    ],
    deal: () => ({ options }),
  };
}

export const stages = (own: Options, begun = own) =>
  [...FIRST_PLANS[setOf(begun)], ...LATER_PLANS].map((plan, i) =>
    stageOf(plan, i, i < FIRST_PLANS.open.length ? plan.rules : setOf(own)),
  );
