import { type GameRecord, replayMatch } from '@skiptable/engine';
import { skippity, tally } from '@skiptable/engine/skippity';
import { at } from '../../../../ui/at.ts';

const COLOURS = 5;

export function skippityFeats(record: GameRecord, seat: number) {
  const feats = {
    /** The most hops in one turn, and the most colours that one took. */
    chain: 0,
    colours: 0,
    /** The longest chain that any other seat made. */
    gift: 0,
    sets: 0,
    skippers: 0,
    /** Skippers that are in no set. */
    spare: 0,
    /** Sets ahead of the best of the others. */
    lead: 0,
    /** In a game that was won, the most sets by which the seat trailed at the end of a turn of its own. */
    setsBehind: 0,
  };
  let taken: string[] = [];
  let deficit = 0;

  for (const { state, events, move, outcome } of replayMatch(skippity, record)) {
    taken.push(...events.flatMap((event) => (event.type === 'capture' ? event.colour : [])));
    const { captured, chain } = skippity.toPosition(state);
    const { sets, skippers } = tally(at(captured, seat));
    const lead = sets - Math.max(...captured.filter((_, other) => other !== seat).map((text) => tally(text).sets));
    Object.assign(feats, { sets, skippers, spare: skippers - sets * COLOURS, lead: Math.max(0, lead) });
    if (move?.seat === seat) {
      feats.chain = Math.max(feats.chain, taken.length);
      feats.colours = Math.max(feats.colours, new Set(taken).size);
      if (!chain) deficit = Math.max(deficit, -lead);
    } else feats.gift = Math.max(feats.gift, taken.length);
    if (!chain) taken = [];
    if (outcome?.winners.includes(seat)) feats.setsBehind = deficit;
  }
  return feats;
}

export type SkippityFeat = keyof ReturnType<typeof skippityFeats>;
