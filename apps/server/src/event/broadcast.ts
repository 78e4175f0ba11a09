import { setTimeout as pause } from 'node:timers/promises';
import type { Io } from '../channels.ts';
import { infoOf } from './client-messages.ts';
import type { EventState } from './state.ts';

/** The pause after telling, for each listener and each player. So a full event is told twice a second at most. */
const PAUSE_MS = 0.03;

/** The channel of those who follow an event. */
export const eventChannel = (id: string) => `event/${id}`;

/** Tells of an event those who are connected to this server. Changes that come in a rush are told together. */
export function createBroadcast(io: Io) {
  /** The events that are being told, each with its latest state. */
  const telling = new Map<string, EventState>();

  async function tell(id: string) {
    for (let told: EventState | undefined; told !== telling.get(id); ) {
      told = telling.get(id);
      const listeners = io.sockets.adapter.rooms.get(eventChannel(id))?.size;
      if (!told || !listeners) break;
      io.local.to(eventChannel(id)).emit('event', infoOf(id, told));
      await pause(PAUSE_MS * listeners * told.players.length);
    }
    telling.delete(id);
  }

  return (id: string, event: EventState) => {
    const isTelling = telling.has(id);
    telling.set(id, event);
    if (!isTelling) void tell(id);
  };
}
