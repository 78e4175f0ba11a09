import { type Bot, type Entrant, type Game, type Seat, superviseBot } from '@skiptable/engine';
import { type Host, think } from './host.ts';
import type { Update } from './referee.ts';
import type { Choice } from './setup-machine.ts';

/** A choice in which any bot may take a seat: by itself, or with a name and a time limit. */
export interface Lineup extends Omit<Choice, 'seats'> {
  readonly seats: readonly (Seat | Entrant | Bot)[];
}

type Place = Lineup['seats'][number];

const has = <Key extends string>(place: Place, key: Key): place is Extract<Place, Record<Key, unknown>> =>
  typeof place === 'object' && place !== null && key in place;

function entrantIn(place: Entrant | Bot): Entrant {
  if ('bot' in place) return place;
  return { bot: place, name: 'name' in place && typeof place.name === 'string' ? place.name : undefined };
}

const isBrought = (place: Place) => has(place, 'bot') || has(place, 'think');

/** A record knows a bot only by its level and name. */
function seatOf(place: Place): Seat {
  if (!isBrought(place)) return place;
  const { level = 'expert', name, skill } = entrantIn(place);
  return { kind: level, name, skill };
}

/**
 * The host and the choice with which a table plays a lineup. Each bot that was brought along answers for its own seat, and
 * its failure is a `BotError`. `playMatch` does this by itself.
 */
export function seatBots<G extends Game>(host: Host<G>, lineup: Lineup): { host: Host<G>; choice: Choice };
export function seatBots(host: Host, lineup: Lineup): { host: Host; choice: Choice } {
  const game = host.games.find(({ id }) => id === lineup.game);
  // The table itself refuses an unknown game, and seats that are no list.
  const { seats: places } = lineup;
  const isList = Array.isArray(places);
  const askers = (isList ? places : []).map((place: Place) =>
    game && isBrought(place) ? superviseBot(game, entrantIn(place)) : null,
  );
  /** Every update is shown before anybody thinks. */
  let shown: Update | undefined;
  return {
    choice: { ...lineup, seats: isList ? places.map(seatOf) : [] },
    host: {
      games: host.games,
      tally: host.tally?.bind(host),
      save: host.save?.bind(host),
      animate(update, signal) {
        shown = update;
        return host.animate?.(update, signal);
      },
      async think(request, signal) {
        if (game?.id !== request.game || !shown) throw new Error(`These seats are for a match of ${lineup.game}`);
        const ask = askers[shown.turn];
        return ask ? ask({ ...shown, view: request.view }, signal) : think(host, game, request, signal);
      },
    },
  };
}
