// This entry alone needs the engine, so it is apart from the client.
import { type Entrant, type Game, type GameRecord, type Outcome, readRecord, superviseBot } from '@skiptable/engine';
import { isRefusal, Refusal } from './refusal.ts';
import type { Room, RoomState } from './room.ts';

/** A server takes only so many requests a second, and a bot is quicker than that. */
const pause = () => new Promise((resolve) => setTimeout(resolve, 200));

/** Waits until the room is no longer in this state. */
function changeFrom(room: Room, state: RoomState): Promise<void> {
  return new Promise((resolve) => {
    if (room.state !== state) return resolve();
    const stop = room.subscribe(() => {
      stop();
      resolve();
    });
  });
}

/** Sends a request, and waits for the news of it. Says whether it counted: it does not if the game has moved on. */
async function send(room: Room, request: () => Promise<void>): Promise<boolean> {
  const before = room.state;
  try {
    await request();
  } catch (error) {
    if (!isRefusal(error, 'too-fast', 'stale', 'not-your-turn')) throw error;
    await pause();
    return false;
  }
  await changeFrom(room, before);
  return true;
}

/**
 * Has a bot play this client's seat, from the lobby to the end of the match; after one, it asks for a rematch and plays that.
 * Rejects with a `BotError` if the bot fails, and with a `Refusal` if there is no seat or the room ends. It never closes the room.
 */
export async function playBot(
  room: Room,
  game: Game,
  entrant: Entrant,
): Promise<{ outcome: Outcome; record: GameRecord }> {
  const { info, seat: first, update: found } = room.state;
  if (info.game !== game.id) throw new Refusal('wrong-game', `The room plays ${info.game}, not ${game.id}`);
  const name = entrant.name ?? (first === null ? undefined : info.seats[first]?.name);
  const ask = superviseBot(game, { ...entrant, name });
  const overAlready = found?.standing.outcome && !info.event ? info.match : null;
  /** What is left of a plan. It holds only for the move of that number, and only if the room has not gone back since. */
  let plan: { moves: string[]; number: number; setbacks: number } | undefined;

  for (;;) {
    const { state } = room;
    const { ended, seat, update, setbacks } = state;
    if (ended) throw ended;
    if (state.reserved !== null) {
      await changeFrom(room, state);
      continue;
    }
    if (seat === null) throw new Refusal('not-seated', `${name ?? 'The bot'} has no seat in this room`);
    const { away, ready } = state.info.seats[seat] ?? {};
    // The room's result, which a resignation or an event's clock may have decided otherwise than the table.
    const outcome = state.info.results?.at(-1) ?? update?.standing.outcome;
    if (update?.record && outcome && state.info.match !== overAlready) {
      return { outcome: { winners: outcome.winners, scores: outcome.scores }, record: readRecord(update.record) };
    }
    if (away) {
      await send(room, room.back);
    } else if (update?.outcome && !ready) {
      await send(room, room.next);
    } else if (update && update.legal.length > 0) {
      const { number } = update;
      const movedOn = {
        get aborted() {
          return room.state.update !== update || room.state.ended !== null;
        },
      };
      if (plan?.number !== number || plan.setbacks !== setbacks || plan.moves.length === 0) {
        plan = { moves: await ask(update, movedOn), number, setbacks };
      }
      const [move, ...moves] = plan.moves;
      if (!move || movedOn.aborted || !(await send(room, () => room.move(move)))) continue;
      plan = { moves, number: number + 1, setbacks };
    } else {
      await changeFrom(room, state);
    }
  }
}
