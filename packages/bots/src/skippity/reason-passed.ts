// Why a plan passes over a turn that looks better.
import { COLOURS } from './board.ts';
import type { Passed, SkippityReason } from './reason-codes.ts';
import { after, countOf, HUES, lackedBy, offerTo, type Scene, type Turn, takes, turnsOf } from './reason-facts.ts';

export interface Temptation {
  readonly passed: Passed;
  readonly turns: readonly Turn[];
}

/** More turns of one kind than this are not each looked into. */
const MOST_ALIKE = 16;

const startsWith = (turn: Turn, start: Turn) =>
  start.every(({ from, step }, i) => turn[i]?.from === from && turn[i].step === step);

/** The ways to hop on from where the plan stops. */
export const hoppingOn = ({ plan, turns }: Scene): Temptation => ({
  passed: { instead: 'hop-on', captures: plan.length },
  turns: turns.filter((turn) => turn.length > plan.length && startsWith(turn, plan)),
});

/** What a player would sooner do than a plan that completes no set, the most striking first. */
export function temptations({ board, seat, plan, turns }: Scene): Temptation[] {
  const lacked = lackedBy(board, seat);
  const length = Math.max(...turns.map((turn) => turn.length));
  const missed = lacked.some((colour) => takes(plan, colour)) ? [] : lacked;
  const all: Temptation[] = [
    { passed: { instead: 'set' }, turns: turns.filter((turn) => lacked.every((colour) => takes(turn, colour))) },
    {
      passed: { instead: 'chain', length },
      turns: length > plan.length ? turns.filter((turn) => turn.length === length) : [],
    },
    ...missed.map(
      (colour): Temptation => ({
        passed: { instead: 'colour', wanted: COLOURS[colour] },
        turns: turns.filter((turn) => takes(turn, colour)),
      }),
    ),
  ];
  return all.filter((one) => one.turns.length > 0);
}

/** What each of these turns would give the next seat, and the plan does not. */
function gift({ board, seat, next, left }: Scene, { passed, turns }: Temptation): SkippityReason | undefined {
  if (turns.length > MOST_ALIKE) return undefined;
  const offers = turns.flatMap((turn) => after(board, seat, turn, () => offerTo(board, next)) ?? []);
  if (offers.length < turns.length) return undefined;
  const params = { ...passed, seat: next };
  if (!left.completesSet && offers.every(({ completesSet }) => completesSet)) return { code: 'avoids-set', params };
  const chain = Math.min(...offers.map(({ longest }) => longest));
  if (chain > Math.max(1, left.longest)) return { code: 'avoids-chain', params: { ...params, chain } };
  const colour = offers[0].needed.find(
    (one) => !left.needed.includes(one) && offers.every(({ needed }) => needed.includes(one)),
  );
  return colour === undefined ? undefined : { code: 'avoids-colour', params: { ...params, colour: COLOURS[colour] } };
}

/** None of these turns leaves fewer skippers to find for the set that comes next after the plan. */
function noNearer({ board, seat, plan }: Scene, { passed, turns }: Temptation): SkippityReason | undefined {
  const stacks = (turn: Turn) =>
    HUES.map((colour) => board.stacks[5 * seat + colour] + turn.filter(({ taken }) => taken === colour).length);
  const set = Math.min(...stacks(plan)) + 1;
  const lacks = (turn: Turn) => stacks(turn).reduce((sum, held) => sum + Math.max(0, set - held), 0);
  const ours = lacks(plan);
  return turns.every((turn) => lacks(turn) >= ours) ? { code: 'no-nearer', params: passed } : undefined;
}

/** For two: whatever the reply, the set or the colour is still to be had in the next turn. */
function canWait({ board, seat, next, plan }: Scene, { passed }: Temptation): SkippityReason | undefined {
  if (board.players > 2 || (passed.instead !== 'set' && passed.instead !== 'colour')) return undefined;
  const isThere = () => {
    const offer = offerTo(board, seat);
    return passed.instead === 'set' ? offer?.completesSet : offer?.needed.includes(COLOURS.indexOf(passed.wanted));
  };
  const waits = after(board, seat, plan, () => {
    const replies = turnsOf(board, board.hoppers()) ?? [];
    return replies.length > 0 && replies.every((reply) => after(board, next, reply, isThere));
  });
  return waits ? { code: 'can-wait', params: { ...passed, seat: next, colour: COLOURS[plan[0].taken] } } : undefined;
}

function takesMore({ plan }: Scene, { passed, turns }: Temptation): SkippityReason | undefined {
  const most = Math.max(...turns.map(({ length }) => length));
  return most < plan.length ? { code: 'takes-more', params: { ...passed, most } } : undefined;
}

/** The plan takes a colour that these turns do not, and that is scarcer on the board than any that they take. */
function scarcerFirst({ board, plan }: Scene, { passed, turns }: Temptation): SkippityReason | undefined {
  const counts = COLOURS.map((_, colour) => countOf(board, colour));
  const fewest = Math.min(...turns.flatMap((turn) => turn.map(({ taken }) => counts[taken])));
  const [rarest] = plan.map(({ taken }) => taken).sort((a, b) => counts[a] - counts[b]);
  if (rarest === undefined || counts[rarest] >= fewest) return undefined;
  return { code: 'scarcer-first', params: { ...passed, colour: COLOURS[rarest], left: counts[rarest] } };
}

export const whyNot = (scene: Scene, tempting: Temptation) =>
  gift(scene, tempting) ??
  canWait(scene, tempting) ??
  noNearer(scene, tempting) ??
  takesMore(scene, tempting) ??
  scarcerFirst(scene, tempting);
