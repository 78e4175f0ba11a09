type Kind = 'human' | 'easy' | 'medium' | 'hard' | 'expert';

/** The points on which Skip-Bo's rule sets differ. */
interface Points {
  readonly opening: 'any' | 'one';
  readonly completed: 'reshuffle' | 'aside' | 'restart';
  readonly discard: 'optional' | 'required';
}

type Opponent = 'mouse' | 'wren' | 'rabbit' | 'frog' | 'finch' | 'otter' | 'badger' | 'fox' | 'lynx' | 'owl';

/** What a game is started with: the site's URL parameters, and what an address cannot hold. */
export interface StartOptions extends Partial<Points> {
  readonly game?: 'skippity' | 'skip-bo';
  /** A comma list, or a list, of `human`, `easy`, `medium`, `hard`, `expert` and `mouse` to `owl`. In a list, a seat can have a name. */
  readonly seats?: string | readonly (string | { readonly kind: Kind | Opponent; readonly name?: string })[];
  readonly seed?: string;
  readonly first?: number | 'random';
  /** Skippity's board. */
  readonly size?: 8 | 10;
  readonly stock?: number;
  /** One for each seat, in place of `stock`: a list, or a comma list. */
  readonly stocks?: string | readonly number[];
  readonly partners?: boolean;
  readonly rules?: 'open' | 'classic' | Points;
  readonly target?: number;
  /** Where play starts, in place of a deal: what the engine's `toPosition` gives. */
  readonly position?: object;
  /** A game to play on from, or to replay if it is finished: a record, or its JSON. */
  readonly record?: object | string;
  /** `new`, or a room's id. */
  readonly room?: string;
  /** An event's id. */
  readonly event?: string;
  /** With `room` or `event`, the table is a shared screen, which takes no seat. */
  readonly as?: 'screen';
  /** A puzzle's id, such as `h-014`, in place of a game. */
  readonly puzzle?: string;
  /** A language tag. The game speaks the nearest of `en`, `es`, `pt-BR`, `it`, `de`, `fr`, `nl`, `pl`, `ja` and `ar`. */
  readonly lang?: string;
  readonly speed?: 'slow' | 'normal' | 'fast' | 'instant';
  /** With `one`, a tap makes a move whose place is obvious. */
  readonly taps?: 'one' | 'two';
  /** With `large`, cards, skippers and text are easier to see. */
  readonly print?: 'normal' | 'large';
  /** The table's material. It needs no stars. */
  readonly theme?: 'lagoon' | 'light' | 'felt' | 'wood' | 'marble' | 'night';
}

type Setting = 'lang' | 'speed' | 'taps' | 'theme' | 'print';

/** A message from the host page to the game. */
export type Command =
  | { readonly type: 'start'; readonly options?: StartOptions }
  /** Changes the settings that it names, and no more. `null` leaves one to the player again. */
  | { readonly type: 'settings'; readonly settings: { readonly [Name in Setting]?: StartOptions[Name] | null } }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'mute'; readonly muted: boolean };

/** A message from the game to the host page. Later releases may add types and fields. */
export type Notice =
  | {
      readonly type: 'ready';
      /** Present where the browser or a sandbox lets the game store nothing. */
      readonly cannotSave?: true;
    }
  | {
      readonly type: 'gamestart';
      readonly game: string;
      readonly seats: readonly { readonly kind: string; readonly name?: string }[];
      /** The points that end a match; `null` for one round. */
      readonly target: number | null;
      /** The puzzle's id, if this is a try at one. */
      readonly puzzle?: string;
    }
  | { readonly type: 'turn'; readonly seat: number; readonly round: number }
  | {
      readonly type: 'move';
      readonly seat: number;
      /** As the engine writes it, such as `e8-e6`. */
      readonly move: string;
      readonly round: number;
      /** Its place in the round, from 1. After an undo, a number comes again. */
      readonly number: number;
    }
  | {
      readonly type: 'gameover';
      readonly winners: readonly number[];
      readonly scores: readonly number[];
      /** The whole match, as `@skiptable/engine` replays it. */
      readonly record: object | null;
      /** The puzzle's id, if this was a try at one. */
      readonly puzzle?: string;
      /** How that try ended: solved `alone`, solved after a hint, played out once the solution was `shown`, or `failed`. */
      readonly result?: 'alone' | 'hinted' | 'shown' | 'failed';
    }
  | { readonly type: 'error'; readonly code: string; readonly message: string; readonly parameter?: string };

type Fields = Readonly<Record<string, unknown>>;
type Shapes<Message extends { type: string }> = Readonly<Record<Message['type'], (fields: Fields) => boolean>>;

const PROTOCOL = 'skip-table';
const VERSION = 1;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown) => typeof value === 'string';
const isNumber = (value: unknown) => typeof value === 'number';
const listOf = (value: unknown, test: (item: unknown) => boolean) => Array.isArray(value) && value.every(test);

const COMMANDS: Shapes<Command> = {
  // The game checks each option, so that it can refuse one by name.
  start: ({ options = {} }) => isObject(options),
  settings: ({ settings }) => isObject(settings),
  pause: () => true,
  resume: () => true,
  mute: ({ muted }) => typeof muted === 'boolean',
};

const NOTICES: Shapes<Notice> = {
  ready: () => true,
  gamestart: ({ game, seats, target }) =>
    isText(game) &&
    listOf(seats, (seat) => isObject(seat) && isText(seat.kind)) &&
    (target === null || isNumber(target)),
  turn: ({ seat, round }) => isNumber(seat) && isNumber(round),
  move: ({ seat, move, round, number }) => isText(move) && [seat, round, number].every(isNumber),
  gameover: ({ winners, scores, record }) =>
    listOf(winners, isNumber) && listOf(scores, isNumber) && (record === null || isObject(record)),
  error: ({ code, message }) => isText(code) && isText(message),
};

/** Whether a message claims to be of this protocol, in any version. */
export const isForUs = (data: unknown): data is Fields => isObject(data) && data.protocol === PROTOCOL;

function fits<Message extends { type: string }>(data: unknown, shapes: Shapes<Message>): data is Message {
  if (!isForUs(data) || data.version !== VERSION) return false;
  return Object.entries<(fields: Fields) => boolean>(shapes).some(([type, test]) => type === data.type && test(data));
}

/** A message as it is posted: with the protocol's name and version. */
export const envelope = <Message extends Command | Notice>(message: Message) => ({
  protocol: PROTOCOL,
  version: VERSION,
  ...message,
});

/** The command in a message's data, if it is a well-formed one. */
export const readCommand = (data: unknown): Command | null => (fits<Command>(data, COMMANDS) ? data : null);

/** The notice in a message's data, if it is a well-formed one. */
export const readNotice = (data: unknown): Notice | null => (fits<Notice>(data, NOTICES) ? data : null);
