import { around, centre, gapTo, type Point } from '../art/geometry.ts';
import { END, type LegalWay, type Marks, NO_MARKS, type Parts, type Spot, type Turn } from '../drawing.ts';
import type { Frame } from '../stage/director.ts';
import type { Voice } from '../words.ts';
import { dropSpot, type Intent, press, put, stray, unchanged, waysBetween } from './intents.ts';

interface Surroundings {
  frame(): Frame | null;
  voice(): Voice;
  /** Finishes the animation. */
  hurry(): void;
  onMove(move: string): void;
  onRefuse(move: string): void;
  /** The player is about to do something, and has done it. */
  onAct(): void;
  onChange(): void;
}

interface Selection {
  readonly picked?: string | undefined;
  readonly drag?: Point;
  /** Moves that differ only in a choice, while the player is asked which. */
  readonly asking?: readonly LegalWay[];
}

/** The least height of a name's button. */
const FINGER = 44;

/** Each seat's name opens its piles. */
const nameSpots = ({ layout }: Frame, { say, name }: Voice): Spot[] =>
  layout.seats.map(({ label }, seat) => ({
    id: `piles-${seat}`,
    rect: around(centre(label), label.w, Math.max(FINGER, label.h)),
    label: say('table.piles', { name: name(seat) }),
    peek: seat,
  }));

function marksOf(parts: Parts, spots: readonly Spot[], { ways, picked, canEnd }: Turn, drag?: Point): Marks {
  const forced = ways.length === 1 && !canEnd;
  const sources = new Set(ways.filter((way) => forced || (parts.notable?.(way) ?? true)).map(({ source }) => source));
  const ids = (test: (spot: Spot) => boolean) => new Set(spots.filter(test).map(({ id }) => id));
  return {
    ...NO_MARKS,
    movable: ids(({ source }) => source !== undefined && sources.has(source)),
    targets: ids((spot) => picked !== null && waysBetween(ways, picked, spot).length > 0),
    picked: picked?.id ?? null,
    drag: drag ?? null,
  };
}

/** Turns presses and drags into picks and moves. Everything is read afresh, as a press may end an animation. */
export function createControls(parts: Parts, table: Surroundings) {
  let selection: Selection = {};
  let peek: number | null = null;

  function wayOf(text: string): LegalWay[] {
    const way = parts.readMove(text);
    return way ? [{ ...way, move: text }] : [];
  }

  function read() {
    const frame = table.frame();
    const spots = frame ? parts.spots(frame.scene, frame.layout, table.voice()) : [];
    const names = frame && parts.spread ? nameSpots(frame, table.voice()) : [];
    const legal = frame?.showing.legal ?? [];
    const spotOf = (id: string | null | undefined) => spots.find((spot) => spot.id === id) ?? null;
    const held = frame && spotOf(parts.held?.(frame.showing.view));
    const picked = frame?.motion ? null : (held ?? spotOf(selection.picked));
    const all: Turn = { ways: legal.flatMap(wayOf), canEnd: legal.includes(END), picked, held: held !== null };
    /** `offer` is what can be done once any animation is over, and `turn` what can be done now. */
    const offer = legal.length > 0 ? all : null;
    const turn = frame?.motion ? null : offer;
    const marks = turn ? marksOf(parts, spots, turn, selection.drag) : NO_MARKS;
    return { spots, names, offer, turn, marks, peek, asking: selection.asking };
  }

  function select(next: Selection) {
    selection = next;
    table.onAct();
    table.onChange();
  }

  function move(text: string) {
    // What is picked stays in the air while the host answers, so that its move starts from there.
    selection = {};
    table.onAct();
    table.onMove(text);
    table.onChange();
  }

  function follow(intent: Intent, picked?: string) {
    switch (intent.type) {
      case 'pick':
        return select({ picked: intent.spot?.id });
      case 'move':
        return intent.ways.length > 1 ? select({ picked, asking: intent.ways }) : choose(intent.ways[0]);
      case 'refuse':
        select({});
        return table.onRefuse(parts.writeMove(intent.source, intent.target));
      case 'peek':
        peek = intent.seat;
        return select({ picked });
      case 'none':
        return select({ picked });
    }
  }

  function choose(way: LegalWay | undefined) {
    if (way) move(way.move);
  }

  /** Finishes any animation. Says whether the press that did so also counts: only within the player's own turn. */
  function hurry(): boolean {
    const motion = table.frame()?.motion;
    if (motion) table.hurry();
    return !motion || motion === 'own';
  }

  function stillThere(spot: Spot) {
    const now = read();
    return unchanged(spot, [...now.spots, ...now.names]) && now;
  }

  return {
    read,
    choose,
    /** Forgets what was picked, and with `all` the piles that were open. */
    reset(all: boolean) {
      selection = {};
      if (all) peek = null;
    },
    /** Closes what is open, or else puts down what is picked. Says whether there was any such thing. */
    cancel(): boolean {
      const { turn } = read();
      if (peek === null && (!turn?.picked || turn.held)) return false;
      const kept = peek === null ? {} : selection;
      peek = null;
      select(kept);
      return true;
    },
    /** In a picture, where nothing can be moved, all of a seat's panel counts as its name. */
    nameAt(point: Point): Spot | undefined {
      const frame = table.frame();
      if (!frame || frame.showing.legal) return undefined;
      return read().names[frame.layout.seats.findIndex(({ panel }) => gapTo(panel, point) === 0)];
    },
    end() {
      if (hurry() && read().turn?.canEnd) move(END);
    },
    /** Whether a press that begins now counts: it may be used up in finishing an animation. */
    reach: (spot: Spot | undefined) => hurry() && spot !== undefined && stillThere(spot) !== undefined,
    press(spot: Spot) {
      const now = stillThere(spot);
      if (now) follow(press(now.turn, spot), now.turn?.picked?.id);
    },
    drag(spot: Spot, point: Point) {
      const turn = stillThere(spot)?.turn;
      if (!turn) return;
      if (!turn.held || turn.picked?.id === spot.id) select({ picked: spot.id, drag: point });
    },
    /** `point` is `null` if the drag was called off. */
    drop(from: Spot, point: Point | null) {
      const { turn, spots } = read();
      if (!turn?.picked) return;
      if (!selection.drag) return turn.held ? follow(stray(from)) : undefined;
      const to = point && dropSpot(spots, point);
      // A finger that slips a little and lets go where it began has tapped.
      const lands = to && (to.id === from.id || to.target !== undefined);
      if (lands) follow(put(turn, from, to), from.id);
      else select({});
    },
  };
}

export type Controls = ReturnType<typeof createControls>;
export type Reading = ReturnType<Controls['read']>;
