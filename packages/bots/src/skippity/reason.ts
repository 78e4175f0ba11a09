import { type Board, COLOURS, squareNamed } from './board.ts';
import type { Choice } from './choose.ts';
import type { SkippityReason } from './reason-codes.ts';
import { after, countOf, HUES, lackedBy, offerTo, type Scene, type Turn, takes, turnsOf } from './reason-facts.ts';
import { hoppingOn, temptations, whyNot } from './reason-passed.ts';

export type { SkippityReason };

type Found = SkippityReason | undefined;

/** A seat that lacks more colours than this is too far from a set for one of them to matter. */
const CLOSE = 2;

function sceneOf(board: Board, seat: number, plan: Turn, chain: string | null): Scene | null {
  const next = (seat + 1) % board.players;
  const turns = turnsOf(board, chain === null ? board.hoppers() : [squareNamed(chain)]);
  if (chain !== null) turns?.push([]);
  const left = turns && after(board, seat, plan, () => offerTo(board, next));
  return left && { board, seat, next, plan, turns, left };
}

function passesOver(scene: Scene): Found {
  for (const tempting of temptations(scene)) {
    const reason = whyNot(scene, tempting);
    if (reason) return reason;
  }
  return undefined;
}

function blocksSet({ board, next, left }: Scene): Found {
  const blocks = !left.completesSet && offerTo(board, next)?.completesSet;
  return blocks ? { code: 'blocks-set', params: { seat: next } } : undefined;
}

function ownGain(board: Board, seat: number, plan: Turn): Found {
  if (plan.length >= 3) return { code: 'long-chain', params: { captures: plan.length } };
  const needed = lackedBy(board, seat).find((colour) => takes(plan, colour));
  return needed === undefined ? undefined : { code: 'needed-colour', params: { colour: COLOURS[needed] } };
}

function takesTheirs({ board, seat, plan }: Scene): Found {
  for (let step = 1; step < board.players; step++) {
    const rival = (seat + step) % board.players;
    const lacked = lackedBy(board, rival);
    const colour = lacked.find((one) => takes(plan, one));
    if (colour === undefined || lacked.length > CLOSE) continue;
    const left = after(board, seat, plan, () => countOf(board, colour));
    return { code: 'takes-theirs', params: { seat: rival, colour: COLOURS[colour], left } };
  }
  return undefined;
}

/** Worth saying if at least this `share` of all turns would leave one. */
function leavesNoChain({ board, seat, next, turns, left }: Scene, share: number): Found {
  if (left.longest !== 1) return undefined;
  const risky = turns.filter((turn) => after(board, seat, turn, () => board.survey() > 1)).length;
  if (risky === 0 || risky < share * turns.length) return undefined;
  return { code: 'leaves-no-chain', params: { seat: next, risky, turns: turns.length } };
}

/** Nothing that the next set lacks is in reach, and the plan takes the colour that is lacked soonest after. */
function laterSet({ board, seat, plan, turns }: Scene): Found {
  const held = (colour: number) => board.stacks[5 * seat + colour];
  const fewest = Math.min(...HUES.filter((colour) => turns.some((turn) => takes(turn, colour))).map(held));
  const colour = HUES.find((one) => held(one) === fewest && takes(plan, one));
  return colour === undefined ? undefined : { code: 'later-set', params: { colour: COLOURS[colour], set: fewest + 1 } };
}

const quiet = (scene: Scene) =>
  leavesNoChain(scene, 0.5) ?? takesTheirs(scene) ?? laterSet(scene) ?? leavesNoChain(scene, 0);

/**
 * The most telling thing to say about a turn, or the rest of a `chain`, given the board before it: what surprises
 * comes before what it gains.
 */
export function explain(
  board: Board,
  seat: number,
  { hops: plan, wins }: Choice,
  stopsShort: boolean,
  chain: string | null,
): SkippityReason {
  const params = { captures: plan.length };
  if (wins) return { code: 'forces-win', params };
  const scene = sceneOf(board, seat, plan, chain);
  const stop = stopsShort && scene && whyNot(scene, hoppingOn(scene));
  if (stop) return stop;
  const sets = after(board, seat, plan, () => board.sets(seat));
  if (sets > board.sets(seat)) return { code: 'completes-set', params: { sets } };
  if (stopsShort) return { code: 'stops-short', params };
  if (!scene) return ownGain(board, seat, plan) ?? { code: 'best-trade', params };
  if (scene.turns.length === 1) return { code: 'only-turn', params };
  return (
    passesOver(scene) ??
    blocksSet(scene) ??
    ownGain(board, seat, plan) ??
    quiet(scene) ?? { code: 'best-trade', params }
  );
}
