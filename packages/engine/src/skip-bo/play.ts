import { at, notAMove } from '../core/check.ts';
import type { Step } from '../core/game.ts';
import { shuffle } from '../core/random.ts';
import { gameOver, RuleError } from '../core/rule-error.ts';
import { discarded, emptySlot, HAND, replace, TOP, without } from './cards.ts';
import { follows, mayEnd, startsAnywhere } from './legal.ts';
import { ownerOf } from './partners.ts';
import { cardsLeft, isOver, result } from './score.ts';
import type { Card, Player, SkipBoEvent, SkipBoMove, SkipBoState, Source } from './types.ts';

/** The next state while a move is made. Its fields are replaced; what they point to is never changed. */
type Draft = { -readonly [Field in keyof SkipBoState]: SkipBoState[Field] };

const mover = (state: SkipBoState) => at(state.players, state.turn);

function setMover(draft: Draft, player: Player<Card>) {
  draft.players = replace(draft.players, draft.turn, player);
}

function shuffleIn(draft: Draft, cards: readonly Card[], events: SkipBoEvent[]) {
  [draft.draw, draft.random] = shuffle([...draft.draw, ...draft.aside, ...cards], draft.random);
  draft.aside = [];
  events.push({ type: 'shuffle', count: draft.draw.length });
}

/** The mover draws up to five, or what there is. Cards set aside come back when one is needed and none is left. */
export function drawUp(draft: Draft, events: SkipBoEvent[]) {
  while (mover(draft).hand.length < HAND && draft.draw.length + draft.aside.length > 0) {
    if (draft.draw.length === 0) shuffleIn(draft, [], events);
    const { stock, hand, discards } = mover(draft);
    const left = Math.max(0, draft.draw.length - (HAND - hand.length));
    const cards = draft.draw.slice(left).reverse();
    draft.draw = draft.draw.slice(0, left);
    setMover(draft, { stock, hand: [...hand, ...cards], discards });
    events.push({ type: 'draw', seat: draft.turn, cards });
  }
}

function cardAt({ stock, hand, discards }: Player<Card>, source: Source): Card {
  if (source.from === 'hand') {
    const { card } = source;
    if (hand.includes(card)) return card;
    throw new RuleError('not-in-hand', `There is no ${card === 'W' ? 'wild' : card} in the hand`, { card });
  }
  const card = (source.from === 'stock' ? stock : at(discards, source.pile)).at(-1);
  if (card === undefined) throw new RuleError('empty-pile', 'That pile is empty');
  return card;
}

/** The number that a pile shows once this card is on it. */
function valueAfter({ rules }: SkipBoState, value: number, card: Card, as: number | null): number {
  const free = startsAnywhere(rules, value);
  if (free && card === 'W') {
    if (as === null) throw new RuleError('number-needed', 'A wild that opens a slot needs a number, as in hW>b1=5');
    return as;
  }
  if (as !== null) throw new RuleError('number-not-allowed', 'Only a wild that may open with any number is given one');
  if (free && card !== 'W') return card;
  if (follows(card, value)) return value + 1;
  if (value === 0) throw new RuleError('opens-with-one', 'Only a 1 or a wild opens a building pile');
  throw new RuleError('wrong-number', `That pile needs ${value + 1} next, or a wild`, { needs: value + 1 });
}

/** The draw pile's top card starts an emptied slot again. A stock that shows a 1 needs the slot, and a 12 would finish it. */
function restart(draft: Draft, pile: number, events: SkipBoEvent[]) {
  if (draft.players.some(({ stock }) => stock.at(-1) === 1)) return;
  const card = at(draft.draw, draft.draw.length - 1);
  if (card === TOP) {
    events.push({ type: 'restart', pile, card: null, value: 0 });
    return;
  }
  const value = card === 'W' ? 1 : card;
  draft.draw = draft.draw.slice(0, -1);
  draft.builds = replace(draft.builds, pile, { cards: [card], value });
  events.push({ type: 'restart', pile, card, value });
}

function build(draft: Draft, { source, pile, as }: SkipBoMove & { type: 'build' }, events: SkipBoEvent[]) {
  const seat = draft.turn;
  const owner = ownerOf(draft, seat, source);
  if (owner === null) throw new RuleError('no-partner', 'There is no partner');
  const card = cardAt(at(draft.players, owner), source);
  const below = at(draft.builds, pile);
  const value = valueAfter(draft, below.value, card, as);
  const cards = [...below.cards, card];
  const player = without(at(draft.players, owner), source);
  draft.players = replace(draft.players, owner, player);
  draft.builds = replace(draft.builds, pile, value === TOP ? emptySlot() : { cards, value });
  draft.played++;
  draft.passes = 0;
  events.push({ type: 'build', seat, source, card, pile, value });

  // In this order: a finished pile is removed; the last stock card wins; a slot is restarted; an empty hand draws five.
  if (value === TOP) {
    const to = draft.rules.completed === 'aside' ? 'aside' : 'draw';
    events.push({ type: 'complete', pile, to });
    if (to === 'aside') draft.aside = [...draft.aside, ...cards];
    else shuffleIn(draft, cards, events);
  }
  if (source.from === 'stock') {
    const next = player.stock.at(-1);
    if (next !== undefined) events.push({ type: 'reveal', seat: owner, card: next });
    else if (cardsLeft(draft, seat) === 0) {
      events.push(result(draft));
      return;
    }
  }
  if (value === TOP && draft.rules.completed === 'restart') restart(draft, pile, events);
  if (mover(draft).hand.length === 0) drawUp(draft, events);
}

function passTurn(draft: Draft, events: SkipBoEvent[]) {
  draft.turn = (draft.turn + 1) % draft.players.length;
  draft.played = 0;
  events.push({ type: 'turn', seat: draft.turn });
  if (isOver(draft)) events.push(result(draft));
  else drawUp(draft, events);
}

function discard(draft: Draft, { source, pile }: SkipBoMove & { type: 'discard' }, events: SkipBoEvent[]) {
  if (source.from !== 'hand') throw new RuleError('only-hand-discards', 'Only a card from the hand can be discarded');
  const card = cardAt(mover(draft), source);
  setMover(draft, discarded(mover(draft), card, pile));
  draft.passes = 0;
  events.push({ type: 'discard', seat: draft.turn, card, pile });
  passTurn(draft, events);
}

function end(draft: Draft, events: SkipBoEvent[]) {
  if (!mayEnd(draft)) {
    if (mover(draft).hand.length === 0) throw new RuleError('must-build', 'A card fits, so it must be built');
    if (draft.rules.discard === 'required') throw new RuleError('must-discard', 'The turn ends with a discard');
    throw new RuleError('must-play', 'Build or discard a card first');
  }
  if (draft.played === 0) {
    draft.passes++;
    events.push({ type: 'pass', seat: draft.turn });
  }
  passTurn(draft, events);
}

export function play(state: SkipBoState, move: SkipBoMove): Step<SkipBoState, SkipBoEvent> {
  if (isOver(state)) throw gameOver();
  const draft: Draft = { ...state };
  const events: SkipBoEvent[] = [];
  switch (move?.type) {
    case 'build':
      build(draft, move, events);
      break;
    case 'discard':
      discard(draft, move, events);
      break;
    case 'end':
      end(draft, events);
      break;
    default:
      throw notAMove(move);
  }
  return { state: draft, events };
}
