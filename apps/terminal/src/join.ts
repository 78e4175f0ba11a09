import { type Entrant, superviseBot, tidyName } from '@skiptable/engine';
import type { Room } from '@skiptable/online';
import { isOn } from './arguments.ts';
import { type Arguments, type Command, UsageError } from './command.ts';
import { beforeExit } from './exit.ts';
import { waitInLobby } from './lobby.ts';
import { atMost } from './program/process-tree.ts';
import { findGame } from './registry.ts';
import { botName, isPerson, namesOf, resultLines, shortName } from './report.ts';
import { type RoomLink, readRoomLink } from './room-link.ts';
import { LIMIT_FLAGS, readLimits, readSeats } from './seat-arguments.ts';
import { openSeats, type Player, type SeatRequest, type TimeLimits } from './seats.ts';
import type { TerminalGame } from './terminal-game.ts';

/** How long Ctrl-C waits for the server to hear that the seat is left. */
const LEAVING_MS = 3000;

function readBot(list: string | undefined): SeatRequest {
  const [seat, ...more] = list === undefined ? [] : readSeats(list);
  if (seat && more.length === 0 && !isPerson(seat)) return seat;
  throw new UsageError('join takes one bot in --seats, such as owl, ./mine.js or "exec:python3 bot.py"');
}

async function enter(link: RoomLink, name: string | undefined): Promise<Room> {
  // The other commands start sooner without it.
  const { joinRoom, roomOfCode } = await import('@skiptable/online');
  const { address, token } = link;
  try {
    return await joinRoom(address, 'id' in link ? link.id : await roomOfCode(address, link.code), { name, token });
  } catch (error) {
    throw new Error(`The room at ${address} cannot be joined. ${error instanceof Error ? error.message : error}`);
  }
}

function reportOutages(room: Room) {
  let wasOnline = room.state.online;
  return room.subscribe(({ online, ended }) => {
    if (online !== wasOnline && !ended) console.error(online ? 'Connected again.' : 'No connection. Trying again.');
    wasOnline = online;
  });
}

function entrantOf(player: Player, { bot }: TerminalGame): Entrant {
  if ('bot' in player) return player;
  const { kind, skill } = player;
  return { bot, skill, level: kind === 'human' ? undefined : kind, name: botName(player) };
}

/** Plays one match and prints its result. Says whether it did: in the lobby, the host may choose another game. */
async function playMatchIn(room: Room, request: SeatRequest, limits: TimeLimits, starts: boolean): Promise<boolean> {
  const { playBot } = await import('@skiptable/online/bot');
  const { game: id } = room.state.info;
  const text = findGame(id);
  if (!text) throw new Error(`The room plays ${id}, which is not played here`);
  const { players, failedToStart, close } = await openSeats([request], text.game, limits, process.stderr);
  try {
    const [entrant] = players.map((player) => entrantOf(player, text));
    if (!entrant) return false;
    // A bot for another game is refused now, and not once everybody has started.
    superviseBot(text.game, entrant);
    await Promise.race([waitInLobby(room, id, starts), failedToStart]);
    if (room.state.info.game !== id) return false;
    if (room.state.update && room.state.seat !== null) console.log(`Playing ${id} in seat ${room.state.seat}.`);
    const { outcome, record } = await Promise.race([playBot(room, text.game, entrant), failedToStart]);
    console.log(resultLines(text, namesOf(record.seats), { totals: outcome.scores, outcome }));
    return true;
  } finally {
    await close();
  }
}

async function run(args: Arguments) {
  const link = readRoomLink(args.subject, args.extra);
  const request = readBot(args.values.seats);
  const limits = readLimits(args);
  const starts = isOn('start', args.values.start);
  // A private link's seat keeps the name that it has.
  const name = args.values.name ?? (link.token ? undefined : shortName(botName(request)));
  const entering = enter(link, name && tidyName(name));
  let stopReporting = () => {};
  async function leave() {
    stopReporting();
    await (await entering).leave();
  }
  beforeExit(() => atMost(LEAVING_MS, leave()));
  const room = await entering;
  stopReporting = reportOutages(room);
  try {
    if (room.state.seat === null && room.state.reserved === null) throw new Error('The room has no free seat');
    for (let played = false; !played; ) played = await playMatchIn(room, request, limits, starts);
  } finally {
    await leave();
  }
}

export const joinCommand: Command = {
  subject: 'link',
  extra: 'id or code',
  about: "seat a bot in an online room, given its link, or the server's address and its id or code",
  flags: {
    seats: { value: 'BOT', about: 'one level, opponent, JavaScript file or "exec:COMMAND"' },
    name: { value: 'TEXT', about: 'what the others see it called' },
    start: { about: 'if the bot is the host, start once every seat is taken' },
    ...LIMIT_FLAGS,
  },
  run,
};
