import { type Game, RuleError } from '@skiptable/engine';
import { type SkipBoEvent, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { type SkippityEvent, type SkippityPosition, skippity, tally } from '@skiptable/engine/skippity';

/** How far a seat has come, at any moment of a round. */
export interface Race {
  /** The game's own count. */
  readonly count: number;
  /** Ranks the seats as the game would if it ended now. More is better. */
  readonly lead: number;
  /** From 0 to 1. */
  readonly progress: number;
}

interface HostedGame {
  readonly game: Game;
  /** The options that differ online: open rules would give the first player a large edge. */
  readonly defaultOptions: object;
  /** What a quick match adds to those. */
  readonly quickMatchOptions: object;
  /** The longest that the table takes to show each kind of event, in milliseconds at normal speed. */
  readonly showingMs: Readonly<Record<string, number>>;
  /** About how long the expert thinks when nothing hurries it. */
  expertMs(players: number): number;
  /** Ranks a room's seats that have equal points in the match, from a spectator's view. More is better. */
  tieBreak(view: unknown, seat: number): number;
  /** The seats that win together with this one, itself included. */
  team(view: unknown, seat: number): readonly number[];
  /** Ranks the seats of an event's table, which plays one round and so has no points until its end. */
  race(view: unknown, seat: number, options: object): Race;
}

const skipBoTeam = ({ partners, players: { length } }: SkipBoPosition, seat: number) =>
  partners ? [seat, (seat + length / 2) % length] : [seat];

function skippityRace({ board, captured }: SkippityPosition, seat: number): Race {
  const { sets, skippers } = tally(captured[seat] ?? '');
  const squares = board.length ** 2;
  const lead = sets + skippers / squares;
  // An even share of all the sets on the board is more than a winner usually has.
  return { count: sets, lead, progress: Math.min(1, lead / (squares / 5 / captured.length)) };
}

function skipBoRace({ players }: SkipBoPosition, seat: number, { stock }: { stock: number }): Race {
  const count = players[seat]?.stock.length ?? 0;
  return { count, lead: -count, progress: 1 - count / stock };
}

const GAMES: readonly HostedGame[] = [
  {
    game: skippity,
    defaultOptions: {},
    quickMatchOptions: {},
    showingMs: {
      deal: 1700,
      lift: 650,
      hop: 500,
      capture: 380,
      set: 950,
      chain: 0,
      turn: 0,
      over: 1700,
    } satisfies Record<SkippityEvent['type'], number>,
    expertMs: (players) => (players === 2 ? 1000 : 100),
    // Sets become points only at the end of the round.
    tieBreak: (view: SkippityPosition, seat) => skippityRace(view, seat).lead,
    team: (_, seat) => [seat],
    race: skippityRace,
  },
  {
    game: skipBo,
    defaultOptions: { rules: 'classic' },
    quickMatchOptions: { stock: 15 },
    showingMs: {
      start: 0,
      shuffle: 750,
      deal: 2400,
      reveal: 280,
      draw: 830,
      build: 560,
      complete: 820,
      restart: 480,
      discard: 560,
      pass: 500,
      turn: 0,
      over: 1700,
    } satisfies Record<SkipBoEvent['type'], number>,
    expertMs: () => 20,
    tieBreak: (view: SkipBoPosition, seat) =>
      -skipBoTeam(view, seat).reduce((cards, member) => cards + (view.players[member]?.stock.length ?? 0), 0),
    team: skipBoTeam,
    race: skipBoRace,
  },
];

export function findGame(id: string) {
  const found = GAMES.find(({ game }) => game.id === id);
  if (found) return found;
  throw new RuleError('bad-option', `game must be ${GAMES.map(({ game }) => game.id).join(' or ')}`, { field: 'game' });
}

/** The table's slowest speed, and a tenth more for a device that drops frames. */
const SLOWEST = 1.7 * 1.1;

/** How long a player may need to watch these events. */
export function watchingMs(id: string, events: readonly unknown[]): number {
  const { showingMs } = findGame(id);
  const typeOf = (event: unknown) => (typeof event === 'object' && event && 'type' in event ? String(event.type) : '');
  return Math.ceil(SLOWEST * events.reduce((sum: number, event) => sum + (showingMs[typeOf(event)] ?? 0), 0));
}
