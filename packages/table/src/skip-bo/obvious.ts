import { type SkipBoPosition, type SkipBoState, skipBo } from '@skiptable/engine/skip-bo';
import { END, type LegalWay, type Spot } from '../drawing.ts';
import { isBuild } from './announcements.ts';

/** The table as far as it can be seen, for the engine to try moves on. */
const seenPart = (view: SkipBoPosition) =>
  skipBo.fromPosition({
    ...view,
    draw: [],
    aside: [],
    players: view.players.map(({ stock, hand, discards }) => ({
      stock: stock.slice(-1),
      hand: hand.filter(Boolean),
      discards,
    })),
  });

const textsOf = (state: SkipBoState) => skipBo.legalMoves(state).map(skipBo.formatMove);

/** The moves that bring a pile up to a stock's card and build it, if each step has just one number card for it. */
function runOn(state: SkipBoState, stock: string, pile: string): string[] | undefined {
  const moves = textsOf(state).filter((move) => move.endsWith(`>${pile}`));
  if (moves.includes(`${stock}>${pile}`)) return [`${stock}>${pile}`];
  const [step, other] = moves
    .map((move) => ({ move, ...skipBo.play(state, skipBo.parseMove(move)) }))
    .filter(({ events: [built] }) => built?.type === 'build' && built.card !== 'W');
  // A run stops short of anything else that could happen: another stock card, a finished pile.
  const isPlain = step && !other && step.events.length === 1 && !/^p?s>/.test(step.move);
  const rest = isPlain ? runOn(step.state, stock, pile) : undefined;
  return step && rest && [step.move, ...rest];
}

/**
 * A number card's place is obvious if every pile that takes it shows the same. A stock card that does not fit yet takes
 * along the one run of number cards that leads up to it. A wild is never played.
 */
export function obvious({ source, card }: Spot, ways: readonly LegalWay[], view: SkipBoPosition): string[] {
  if (source === undefined || card === 'W') return [];
  const shownBy = (pile: string) => view.builds[Number(pile.slice(1)) - 1]?.value;
  const theOne = (plans: readonly { pile: string; moves: string[] }[]) =>
    (new Set(plans.map(({ pile }) => shownBy(pile))).size === 1 && plans[0]?.moves) || [];

  const direct = ways.filter((way) => way.source === source && isBuild(way));
  if (direct.length > 0 || !source.endsWith('s'))
    return theOne(direct.map(({ target, move }) => ({ pile: target, moves: [move] })));
  const state = seenPart(view);
  // A host that holds moves back, as a guided game does, takes them one at a time.
  if (textsOf(state).filter((move) => move !== END).length > ways.length) return [];
  const runs = ['b1', 'b2', 'b3', 'b4'].map((pile) => ({ pile, moves: runOn(state, source, pile) ?? [] }));
  return theOne(runs.filter(({ moves }) => moves.length > 0));
}
