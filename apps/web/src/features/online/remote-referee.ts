import { type Game, RuleError, readRecord } from '@skiptable/engine';
import type { Referee, Report, Update } from '@skiptable/machines';
import { Refusal, type Room, type RoomUpdate } from '@skiptable/online';
import type { Result } from './results.ts';
import { seatsIn } from './room-seats.ts';

const isEnd = (event: unknown): event is { type: 'over' } =>
  typeof event === 'object' && event !== null && 'type' in event && event.type === 'over';

/** The last update of a match, with the room's result in place of what the table came to. */
function withResult(update: Update, { winners, scores }: Result, isOneRound: boolean): Update {
  const standing = { ...update.standing, outcome: { winners, scores } };
  if (!isOneRound || !update.outcome) return { ...update, standing };
  const events = update.events.map((event) => (isEnd(event) ? { ...event, winners } : event));
  return { ...update, standing, events, outcome: { ...update.outcome, winners } };
}

/**
 * The referee of the room's present match. The server holds the state; this passes moves up and updates down.
 * The updates that were `missed` are shown first, if they lead to the present one.
 */
export function remoteReferee(game: Game, room: Room, dealt: RoomUpdate, missed: readonly RoomUpdate[] = []): Referee {
  const { info, seat } = room.state;
  /** The newest update of this match. A rematch gets a referee of its own. */
  let latest = dealt;
  /** The round that the table has finished with. */
  let done = 0;
  let report: (report: Report) => void = () => {};

  function asUpdate({ record: _, ...told }: RoomUpdate): Update {
    const update = { ...told, canUndo: false };
    const result = told.standing.outcome && room.state.info.results?.find(({ match }) => match === info.match);
    return result ? withResult(update, result, !info.target) : update;
  }

  return {
    game,
    seats: seatsIn(room.state),
    target: info.target,
    movers: info.seats.map((_, i) => (i === seat ? 'person' : 'remote')),
    open(_, listener) {
      let told: RoomUpdate | null = null;
      function tell() {
        const { update, info: now } = room.state;
        if (!update || update === told || now.match !== info.match || update.round <= done) return;
        // Moves that passed while the score was on the screen cannot be animated from here.
        const cause = told || update.cause === 'deal' ? update.cause : 'jump';
        latest = told = update;
        listener({ type: 'update', update: { ...asUpdate(update), cause } });
      }
      report = listener;
      const last = missed.at(-1);
      const leadsHere = last !== undefined && last.number === dealt.number && last.round === dealt.round;
      if (leadsHere && done === 0) {
        for (const update of missed) {
          latest = update;
          listener({ type: 'update', update: asUpdate(update) });
        }
        told = dealt;
      }
      tell();
      return room.subscribe(tell);
    },
    look: () => asUpdate(latest),
    play(_, move) {
      room.move(move).catch((error: unknown) => {
        const { code, message, params } = error instanceof Refusal ? error : new Refusal('unavailable', String(error));
        report({ type: 'refused', error: new RuleError(code, message, params) });
      });
    },
    // No update offers it, so the machine never asks.
    undo() {},
    nextRound() {
      done = latest.round;
    },
    record: () => (latest.record ? readRecord(latest.record) : null),
  };
}
