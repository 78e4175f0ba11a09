import type { Arrow, Lane } from './art/arrow.ts';
import type { Point, Rect, Size } from './art/geometry.ts';
import type { Art, Sprite } from './art/sprite.ts';
import type { CloseUp } from './stage/close-up.ts';
import type { Translator, Words } from './words.ts';

/** What is laid out: a view, in a size, with one seat nearest the player. */
export interface Scene<View = unknown> {
  readonly view: View;
  readonly size: Size;
  /** Whose view it is; `null` for a spectator's. */
  readonly viewer: number | null;
  readonly near: number;
  /** A replay, in which nothing is hidden. */
  readonly faceUp?: boolean | undefined;
  /** The heading must have a place, however small the table. */
  readonly headed?: boolean | undefined;
  /** The line of guidance has a face, and needs the room. */
  readonly guided?: boolean | undefined;
  readonly large?: boolean | undefined;
  /** How much larger than usual text is to be, beyond the zoom. */
  readonly textScale?: number | undefined;
  readonly closeUp?: CloseUp | undefined;
}

export interface SeatLayout {
  readonly panel: Rect;
  /** A square for the seat's picture. */
  readonly face: Rect;
  /** The name, with the level or the points. Its height decides how much fits. */
  readonly label: Rect;
  /** Where the picture shows how the seat stands: its captures, or its stock. */
  readonly score?: Rect | undefined;
}

/** A rectangle with no width is left out: it takes no press, and has no slot or speech bubble. */
export interface Layout {
  readonly menu: Rect;
  readonly help: Rect;
  readonly prompt: Rect;
  readonly actions: Rect;
  /** The game's title or the round, where there is room. */
  readonly heading?: Rect | undefined;
  /** The line that recalls another seat's turn. */
  readonly recap?: Rect | undefined;
  /** The race between pairs. */
  readonly race?: Rect | undefined;
  /** What the seats share: the board, or the building piles. */
  readonly middle: Rect;
  readonly seats: readonly SeatLayout[];
  /** The seats lie far enough apart to need no panels, and only the mover's shows. */
  readonly bare?: boolean;
  /** Only on a shared screen, which is read from a distance: it takes the place of the scene's `textScale`. */
  readonly screenScale?: number;
  /** The arrows that move a magnified board. */
  readonly pans?: Readonly<Record<'up' | 'down' | 'left' | 'right', Rect>> | undefined;
  readonly captions?: readonly { readonly word: string; readonly rect: Rect }[];
}

/** A place on the table that can be pressed. */
export interface Spot {
  readonly id: string;
  /** Its `data-spot`. */
  readonly name?: string;
  readonly rect: Rect;
  /** What a screen reader says. */
  readonly label: string;
  readonly piece?: string | undefined;
  readonly card?: string | undefined;
  /** How a move from here is written; absent if there is nothing to pick up. */
  readonly source?: string | undefined;
  /** How a move to here is written. */
  readonly target?: string | undefined;
  /** The seat whose piles a press opens for a closer look, unless it is part of a move. */
  readonly peek?: number;
}

/** What is highlighted, by spot id. */
export interface Marks {
  readonly movable: ReadonlySet<string>;
  readonly targets: ReadonlySet<string>;
  readonly picked: string | null;
  /** Where the picked thing is being dragged. */
  readonly drag: Point | null;
  /** The chain that the drag has drawn so far. */
  readonly path: readonly string[];
  /** Where the picked thing could get to in two moves or more, and in how few. */
  readonly further: readonly (readonly [spot: string, moves: number])[];
  /** Spots on which one tap makes a move, though they are not `movable` themselves. */
  readonly quick: ReadonlySet<string>;
  readonly last: LastTurn | null;
}

/** The latest turn, or as much of it as has been played. */
export interface LastTurn {
  readonly seat: number;
  readonly moves: readonly string[];
}

export const NO_MARKS: Marks = {
  movable: new Set(),
  targets: new Set(),
  picked: null,
  drag: null,
  path: [],
  further: [],
  quick: new Set(),
  last: null,
};

/** A move as the table makes it: from one spot to another, with a choice where there are several ways. */
export interface Way {
  readonly source: string;
  readonly target: string;
  readonly choice?: string | undefined;
}

/** A way that the host offers, with its move as the host wrote it. */
export interface LegalWay extends Way {
  readonly move: string;
}

/** The one move that is made with a button. */
export const END = 'end';

/** What a person can do at this moment. */
export interface Turn {
  readonly ways: readonly LegalWay[];
  readonly canEnd: boolean;
  readonly picked: Spot | null;
  /** The picked spot cannot be put down, as in a chain. */
  readonly held: boolean;
  /** One tap makes a move that is obvious. */
  readonly quick: boolean;
  /** The moves that one tap makes, by spot id. */
  readonly oneTap: ReadonlyMap<string, readonly string[]>;
  /** The player has set quick play aside for one move, to make one that is not `notable`. */
  readonly careful: boolean;
  /** The most moves that the picked thing could make in a row. */
  readonly longest: number;
}

/** Seats that win together, and how far they have to go. */
export interface Team {
  readonly seats: readonly number[];
  readonly left: number;
  readonly spoken: string;
}

/** A sound that goes with an animation. The table makes none itself. Later releases may add names. */
export interface Cue {
  readonly name: 'deal' | 'place' | 'hop' | 'set' | 'stock' | 'pile' | 'flourish' | 'finale';
  /** How far through the animation it starts, from 0 to 1. */
  readonly at?: number;
  /** Repeats, spread over the rest of the animation. */
  readonly times?: number;
  /** Raises the pitch, as along a chain. */
  readonly step?: number;
  readonly faint?: boolean;
  /** It is for the viewer's own move, or own win. */
  readonly own?: boolean;
}

/** What an event is part of. */
export interface EventContext {
  /** The turn so far, with the move that the event belongs to. */
  readonly moves: readonly string[];
  readonly viewer: number | null;
}

/** One event, between the pictures before and after it. */
export interface ClipContext<View, Plan extends Layout> extends EventContext {
  readonly before: View;
  readonly after: View;
  readonly layout: Plan;
  readonly from: readonly Sprite[];
  readonly to: readonly Sprite[];
  picture(view: View): readonly Sprite[];
}

/** An animation, as a pure function of its progress from 0 to 1. */
export interface Clip {
  readonly ms: number;
  frame(t: number): readonly Sprite[];
  readonly effect?: Effect | undefined;
}

/** Sprites that fly over the picture. They may outlast their clip, and play goes on beneath them. */
export interface Effect extends Omit<Clip, 'effect'> {
  /** How far through its clip it starts, from 0 to 1. */
  readonly at: number;
}

/** A seat's cards, spread out. */
export interface Spread {
  readonly note: string;
  readonly rows: readonly { readonly title: string; readonly label: string; readonly cards: readonly Art[] }[];
}

/** The latest turn, if it is over and was not the viewer's own. */
export const othersTurn = (last: LastTurn | null | undefined, turn: number, viewer: number | null) =>
  last && last.seat !== turn && last.seat !== viewer ? last : null;

/** The pure functions that draw one game. With no type arguments it stands for any of them. */
export interface Parts<View = unknown, Event = unknown, Plan extends Layout = Layout> {
  /** The `id` of the game. */
  readonly game: string;
  /** Whether a seat's view holds secrets. */
  readonly hides: boolean;
  /** How many seats a view has; `undefined` if it is no view of this game. */
  seats(view: View): number | undefined;
  turn(view: View): number;
  /** Whether an event starts afresh, from an empty table. */
  opens(event: Event): boolean;
  applyEvent(view: View, event: Event): View;
  /** `null` for `END`. */
  readMove(text: string): Way | null;
  writeMove(source: string, target: string): string;
  /** Which legal moves earn their source a highlight; all of them by default. */
  notable?(way: Way): boolean;
  /** The spot that stays picked, whatever the player does. */
  held?(view: View): string | null;
  /** The moves that one tap on this spot makes in quick play: none, if there is a real choice about them. */
  obvious(spot: Spot, ways: readonly LegalWay[], view: View): string[];
  /** The key of the word on the button that makes a turn `careful`. */
  readonly carefulWord?: string;
  /** The ways in which the thing at `source` can go on after the moves `made`, shortest first and without those. */
  chains?(view: View, made: readonly string[], source: string): string[][];
  /** Whether these rules have a use for the button that ends a turn; by default they do. Otherwise it comes when needed. */
  endsByButton?(view: View): boolean;
  /** What a seat did in its turn, in a line. */
  recap?(last: LastTurn, translator: Translator): string;
  /** None, unless the seats play in teams. */
  teams?(view: View, translator: Translator): Team[];
  /** For a game on squares, of which a part can be shown. They count from the top left. */
  readonly board?: {
    size(view: View): number;
    squareOf(spot: string, view: View): Point | undefined;
    /** Those that must be in sight for an event to be shown. */
    spotsOf(event: Event): readonly string[];
  };
  layout(scene: Scene<View>): Plan;
  spots(scene: Scene<View>, layout: Plan, translator: Translator): Spot[];
  /** Points out a turn's moves from this view, leaving out any that names no place on the table. */
  arrows(scene: Scene<View>, layout: Plan, ways: readonly Way[], lane: Lane): Arrow[];
  picture(scene: Scene<View>, layout: Plan, marks: Marks): Sprite[];
  clip(event: Event, context: ClipContext<View, Plan>): Clip | null;
  sound(event: Event, eventContext: EventContext): Cue | null;
  announce(event: Event, translator: Translator): string | null;
  /** A move's source or target in words. */
  placeName(text: string, translator: Translator): string;
  /** One line that says what to do now. */
  prompt(turn: Turn, translator: Translator): string;
  /** The keys of the words that ask for a move's choice, and that advise one as `{number}`. */
  readonly choosing?: { readonly ask: string; readonly advise: string };
  /** A figure beside a seat's name. */
  score?(
    view: View,
    seat: number,
    translator: Translator,
  ): { readonly value: number; readonly unit: string; readonly spoken: string };
  spread?(view: View, seat: number, translator: Translator): Spread;
}

/** How one game looks on the table. With no type arguments it stands for any of them. */
export interface Drawing<View = unknown, Event = unknown> {
  /** Every text that this game's table shows or speaks, in English. */
  readonly words: Words;
  /** For the table alone: they may change in any release. */
  readonly parts: Parts<View, Event>;
}
