import { around, centre, gapTo, inset, type Point } from '../art/geometry.ts';
import { END, type LegalWay, NO_MARKS, type Parts, type Spot, type Turn } from '../drawing.ts';
import type { Showing } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import type { Translator } from '../words.ts';
import { dropSpot, type Intent, press, put, refuseOtherPiece, takesOneTap, unchanged } from './intents.ts';
import { type Drag, marksOf } from './marks.ts';
import { offerOf } from './offer.ts';

interface Surroundings {
  frame(): Frame | null;
  translator(): Translator;
  /** Whether one tap makes an obvious move. */
  quick(): boolean;
  /** The move that an arrow points out. */
  advised(): string | undefined;
  /** Finishes the animation. */
  hurry(): void;
  onMove(move: string): void;
  onRefuse(move: string): void;
  /** A chain was asked for by its end, and the way there is the player's to choose. */
  onTwoWays(): void;
  /** The player is about to do something, and has done it. */
  onAct(): void;
  onChange(): void;
}

interface Selection {
  readonly picked?: string | undefined;
  readonly drag?: Drag;
  /** Moves that differ only in a choice, while the player is asked which. */
  readonly asking?: readonly LegalWay[];
}

/** The least height of a name's button, and the least that it reaches beyond the name. */
const [FINGER, MARGIN] = [44, 10];

/** Each seat's name opens its piles. */
const nameSpots = ({ layout }: Frame, { say, name }: Translator): Spot[] =>
  layout.seats.map(({ label }, seat) => ({
    id: `piles-${seat}`,
    rect: around(centre(label), label.w, label.h < FINGER ? Math.max(FINGER, label.h + 2 * MARGIN) : label.h),
    label: say('table.piles', { name: name(seat) }),
    peek: seat,
  }));

/** Turns presses and drags into picks and moves. Everything is read afresh, as a press may end an animation. */
export function createControls(parts: Parts, table: Surroundings) {
  let selection: Selection = {};
  let peek: number | null = null;
  let careful = false;
  let [turns, moves] = [0, 0];
  /** The rest of a chain or a run, and the view on which its last move was made. */
  let due: { readonly moves: readonly string[]; readonly after: unknown } | null = null;
  let known: ({ readonly showing: Showing } & ReturnType<typeof offerOf>) | null = null;

  function read() {
    const frame = table.frame();
    const spots = frame ? parts.spots(frame.scene, frame.layout, table.translator()) : [];
    const names = frame && parts.spread ? nameSpots(frame, table.translator()).filter(({ rect }) => rect.w) : [];
    const legal = frame?.showing.legal ?? [];
    const spotOf = (id: string | null | undefined) => spots.find((spot) => spot.id === id) ?? null;
    const held = frame && spotOf(parts.held?.(frame.showing.view));
    const picked = frame?.motion ? null : (held ?? spotOf(selection.picked));
    if (frame && known?.showing !== frame.showing) known = { showing: frame.showing, ...offerOf(parts, frame.showing) };
    const offered = legal.length > 0 ? known : null;
    const chains = (picked?.source && offered?.chainsFrom(picked.source)) || null;
    const quick = table.quick();
    /** `offer` is what can be done once any animation is over, and `turn` what can be done now. */
    const offer: Turn | null = offered && {
      ways: offered.ways,
      canEnd: offered.canEnd,
      picked,
      held: held !== null,
      quick,
      oneTap: quick && !frame?.motion ? offered.oneTap(spots) : new Map(),
      careful: quick && careful,
      longest: chains?.longest() ?? 0,
    };
    const turn = frame?.motion ? null : offer;
    const marks = turn ? marksOf(parts, spots, turn, chains, selection.drag) : NO_MARKS;
    /** To a run of presses, all the table is new when the player's turn has come, and after each of their moves. */
    const moments = { turn: turn || (offer && frame?.motion === 'own') ? turns : -1, move: moves };
    return { spots, names, offer, turn, chains, marks, peek, asking: selection.asking, moments };
  }

  function select(next: Selection) {
    [selection, due] = [next, null];
    table.onAct();
    table.onChange();
  }

  function move(text: string, ...rest: string[]) {
    // What is picked stays in the air while the host answers, so that its move starts from there.
    selection = {};
    careful = false;
    moves++;
    due = rest.length > 0 ? { moves: rest, after: table.frame()?.showing.view } : null;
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
    return !motion || (motion === 'own' && !due);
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
    /** Forgets what was meant for the turn that has ended. */
    endTurn() {
      [careful, due, turns] = [false, null, turns + 1];
    },
    hasMore: () => due !== null,
    /** Makes the next move of a chain or a run, if the host has shown the last and offers this one. */
    goOn() {
      const frame = table.frame();
      if (!due || !frame?.showing.legal?.length || frame.motion || frame.showing.view === due.after) return;
      const [next = '', ...rest] = due.moves;
      if (frame.showing.legal.includes(next)) move(next, ...rest);
      else due = null;
    },
    /** Sets quick play aside for one move, or takes it up again. */
    toggleCareful() {
      if (!hurry()) return;
      careful = !careful;
      select({});
    },
    /** Closes what is open, or else puts down what is picked. Says whether there was any such thing. */
    cancel(): boolean {
      const { turn } = read();
      if (peek === null && (!turn?.picked || turn.held) && !turn?.careful) return false;
      if (peek === null) careful = false;
      const kept = peek === null ? {} : selection;
      peek = null;
      select(kept);
      return true;
    },
    /** In a picture, where nothing can be moved, all of a seat's panel counts as its name. */
    nameAt(point: Point): Spot | undefined {
      const frame = table.frame();
      if (!frame || frame.showing.legal) return undefined;
      const seat = frame.layout.seats.findIndex(({ panel }) => gapTo(panel, point) === 0);
      return read().names.find(({ peek }) => peek === seat);
    },
    end() {
      if (hurry() && read().turn?.canEnd) move(END);
    },
    /** Whether a press that begins now counts: it may be used up in finishing an animation. */
    reach: (spot: Spot | undefined) => hurry() && spot !== undefined && stillThere(spot) !== undefined,
    /** A `stray` press makes no move. Where a move takes two, it may be the first, which commits to nothing. */
    press(spot: Spot, stray: boolean) {
      const now = stillThere(spot);
      if (!now) return;
      const { turn, chains } = now;
      const intent = press(turn, spot);
      if (stray && (turn?.quick || intent.type !== 'pick')) return;
      // Somebody who taps where an arrow starts means that arrow's move, which may be a discard.
      const advised = turn?.ways.find(({ move, source }) => move === table.advised() && source === spot.source);
      const plain = turn && takesOneTap(turn, spot) ? turn.oneTap.get(spot.id) : undefined;
      const obvious = advised && advised.move !== plain?.[0] ? undefined : plain;
      const further = turn?.quick && spot.source === undefined ? chains?.route([], spot.id) : undefined;
      const [first, ...rest] = obvious ?? further ?? [];
      // Picked for an instant, so that of two twins the one that was tapped goes.
      if (obvious?.length === 1 && spot.source !== undefined) select({ picked: spot.id });
      if (first) move(first, ...rest);
      else if (turn?.quick && spot.source === undefined && chains?.reach([]).has(spot.id)) table.onTwoWays();
      else follow(intent, turn?.picked?.id);
    },
    drag(spot: Spot, point: Point) {
      const { turn, spots = [], chains } = stillThere(spot) || {};
      if (!turn || (turn.held && turn.picked?.id !== spot.id)) return;
      const drawn = selection.drag?.path ?? [];
      // Only the middle of a spot counts, so that a finger can cut a corner.
      const under = spots.find(({ rect }) => gapTo(inset(rect, rect.w * 0.15), point) === 0);
      const path = under && chains && turn.picked?.id === spot.id ? chains.draw(drawn, under.id) : drawn;
      select({ picked: spot.id, drag: { point, path } });
    },
    /** `point` is `null` if the drag was called off. */
    drop(from: Spot, point: Point | null) {
      const { turn, spots, chains } = read();
      if (!turn?.picked) return;
      if (!selection.drag) return turn.held ? follow(refuseOtherPiece(from)) : undefined;
      const to = point && dropSpot(spots, point);
      const path = to && chains ? chains.draw(selection.drag.path, to.id) : [];
      const [first, ...rest] = chains?.endOf(path) === to?.id ? path : [];
      if (first) {
        // A chain is played from its start, however far the finger has gone.
        if (rest.length > 0) select({ picked: from.id, drag: { point: centre(from.rect), path: [] } });
        return move(first, ...rest);
      }
      // A finger that slips a little and lets go where it began has tapped.
      const lands = to && (to.id === from.id || to.target !== undefined);
      if (lands) follow(put(turn, from, to), from.id);
      else select({});
    },
  };
}

export type Controls = ReturnType<typeof createControls>;
export type ControlsState = ReturnType<Controls['read']>;
