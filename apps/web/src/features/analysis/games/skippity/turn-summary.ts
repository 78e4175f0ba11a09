import { type Colour, type SkippityPosition, type SkippityState, skippity, tally } from '@skiptable/engine/skippity';

const COLOURS: readonly Colour[] = ['R', 'O', 'Y', 'G', 'B'];
/** One skipper can have millions of chains. */
const MOST_HOPS = 5000;

export const countOf = (skippers: string, colour: Colour) => skippers.split(colour).length - 1;
const setsIn = (skippers: string) => tally(skippers).sets;

/** The colours that a seat's next set lacks, once they are few enough to be worth naming. */
export function lackedBy(skippers: string): Colour[] {
  const lacked = COLOURS.filter((colour) => countOf(skippers, colour) === setsIn(skippers));
  return lacked.length <= 2 ? lacked : [];
}

/** What the seat to move could do with its turn. */
export interface Offer {
  /** The captures of its longest turn; of several as long, the one with most that it lacks. */
  readonly longest: readonly Colour[];
  readonly completesSet: boolean;
  /** The colours that some turn takes. */
  readonly colours: ReadonlySet<Colour>;
  /** Whether every turn was tried, so that what is not here is not there. */
  readonly whole: boolean;
}

function offerAt(start: SkippityState): Offer {
  const seat = skippity.turn(start);
  const held = skippity.toPosition(start).captured[seat] ?? '';
  const lacked = lackedBy(held);
  const rank = (taken: readonly Colour[]) => 100 * taken.length + taken.filter((one) => lacked.includes(one)).length;
  const colours = new Set<Colour>();
  let longest: readonly Colour[] = [];
  let [completesSet, hops] = [false, 0];

  function walk(state: SkippityState, taken: readonly Colour[]) {
    if (rank(taken) > rank(longest)) longest = taken;
    completesSet ||= setsIn(held + taken.join('')) > setsIn(held);
    if (skippity.turn(state) !== seat) return;
    for (const move of skippity.legalMoves(state)) {
      if (++hops > MOST_HOPS) return;
      const step = skippity.play(state, move);
      const capture = step.events.find((event) => event.type === 'capture');
      if (!capture) continue;
      colours.add(capture.colour);
      walk(step.state, [...taken, capture.colour]);
    }
  }
  walk(start, []);
  return { longest, completesSet, colours, whole: hops <= MOST_HOPS };
}

/** What a turn takes, and what it leaves to the next seat. */
export function summaryOf(view: SkippityPosition, moves: readonly string[]) {
  let state = skippity.fromPosition(view);
  const taken: Colour[] = [];
  const route: string[] = [];
  let sets = 0;
  for (const move of moves) {
    const step = skippity.play(state, skippity.parseMove(move));
    state = step.state;
    for (const event of step.events) {
      if (event.type === 'hop') route.push(...(route.length === 0 ? [event.from, event.to] : [event.to]));
      if (event.type === 'capture') taken.push(event.colour);
      if (event.type === 'set') sets++;
    }
  }
  return { taken, route: route.join('–'), sets, winners: skippity.outcome(state)?.winners, leaves: offerAt(state) };
}
