import * as v from 'valibot';
import { EVENT_REQUESTS, member } from './event.ts';
import {
  code,
  count,
  EMOTES,
  face,
  kind,
  LIMITS,
  name,
  options,
  short,
  skill,
  token,
  turnSeconds,
  whole,
} from './fields.ts';

const nothing = v.strictObject({});

const table = {
  seats: v.pipe(v.array(kind), v.maxLength(12)),
  /** For each seat, a bot's skill, which outranks its level, or `null`. */
  skills: v.optional(v.array(v.nullable(skill))),
  options: v.optional(options),
  target: v.optional(whole(1, 10_000)),
  /** Without it, or at `null`, a live game has no clock. More than an hour makes a slow game, and 0 one with no clock. */
  turnSeconds,
  /** In the lobby, a seat is added for whoever finds none free, for as long as the game and its options allow. */
  grows: v.optional(v.boolean()),
  /** Where the first match starts, in place of a deal. It stays until another is given, or `null`. */
  position: v.optional(v.unknown()),
};

const player = {
  token,
  name: v.optional(name),
  face: v.optional(face),
  /** A secret that is the same in every room, by which friends know the player again. */
  identity: v.optional(token),
};

const watcher = {
  watch: v.optional(v.boolean()),
  /** This watcher is a screen that all of the players can see. */
  screen: v.optional(v.boolean()),
};

const base64url = (most: number) => v.pipe(v.string(), v.maxLength(most), v.regex(/^[\w-]+=*$/));
const line = v.optional(v.pipe(v.string(), v.maxLength(80)));

/** A browser's `PushSubscription`, as JSON. */
const subscription = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(1200)),
  keys: v.object({ p256dh: base64url(88), auth: base64url(24) }),
});

/** The title of each kind of notice, in the player's language. `games` has each game's name, by its id. */
const words = v.object({
  turn: line,
  warning: line,
  start: line,
  next: line,
  rematch: line,
  won: line,
  lost: line,
  invited: line,
  seated: line,
  games: v.optional(v.pipe(v.record(short, v.pipe(v.string(), v.maxLength(80))), v.maxEntries(8))),
});

const seat = v.strictObject({ room: short, token });

/** What a client may send, by the name of the Socket.IO event. Each is acknowledged with a `Reply`. */
export const REQUESTS = {
  open: v.strictObject({ ...player, ...watcher, game: short, ...table }),
  join: v.strictObject({ ...player, ...watcher, room: short, hidden: v.optional(v.boolean()) }),
  sync: v.strictObject({ seq: count, stamp: v.optional(count) }),
  rename: v.strictObject({ name, face: v.optional(face) }),
  configure: v.strictObject({
    ...table,
    /** Without them, only `turnSeconds` is changed. */
    seats: v.optional(table.seats),
    game: v.optional(short),
    /** Which seat each of `seats` was until now, as of this many `swaps`. Without it, each stays in its place. */
    from: v.optional(v.strictObject({ seats: v.array(count), swaps: count })),
  }),
  unseat: v.strictObject({ seat: count }),
  swap: v.strictObject({ seats: v.strictTuple([count, count]), swaps: count }),
  start: nothing,
  move: v.strictObject({ number: count, move: short }),
  /** With `without`, a request for a rematch counts only if nobody but those seats has gone. */
  next: v.strictObject({ number: count, without: v.optional(v.array(count)) }),
  /** With `withdraw`, it only takes back the player's own `next`. */
  decline: v.strictObject({ number: count, withdraw: v.optional(v.boolean()) }),
  reopen: nothing,
  back: nothing,
  leave: nothing,
  emote: v.strictObject({ emote: v.picklist(EMOTES) }),
  sit: v.strictObject(player),
  resign: nothing,
  recall: v.strictObject({ match: whole(1) }),
  missed: v.strictObject({ after: v.optional(count) }),
  find: v.strictObject({ code }),
  glance: v.strictObject({
    seats: v.pipe(v.array(seat), v.maxLength(LIMITS.glance)),
  }),
  seek: v.strictObject({
    token,
    game: short,
    face: v.optional(face),
    /** Accepts the offer that the last answer made. */
    offer: v.optional(short),
    stop: v.optional(v.boolean()),
  }),
  /** Whether the player has stopped looking at the table, as when its page is hidden. */
  hide: v.strictObject({ hidden: v.boolean() }),
  pushKey: nothing,
  notify: v.strictObject({
    subscription: v.nullable(subscription),
    words: v.optional(words),
    /** Any name for the device. A subscription replaces the last one of its device. */
    device: v.optional(short),
    /** A seat in any room, a player's tables in an event, or a person's invitations. Without it, the connection's own seat. */
    of: v.optional(v.union([seat, v.strictObject(member), v.strictObject({ identity: token })])),
  }),
  /** With `metAt`, a seat of the player's that has another identity, they ask as the person who sits there. */
  invite: v.strictObject({ person: short, metAt: v.optional(seat) }),
  invitations: v.strictObject({ identity: token }),
  turnDown: v.strictObject({ identity: token, room: short }),
  forget: v.strictObject({ identity: token, person: short }),
  ...EVENT_REQUESTS,
};
