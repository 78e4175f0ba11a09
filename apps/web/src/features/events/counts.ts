// How many tables and players an event has, and whether it takes more.
import type { EventState } from '@skiptable/online';
import { LIMITS } from '@skiptable/online/protocol';

export const tablesInPlay = ({ tables }: EventState) => tables.filter(({ ending }) => !ending).length;

export const takesPlayers = ({ round, rounds, finished }: EventState) => !finished && round < rounds;

export const playersToSeat = ({ standings }: EventState) =>
  standings.filter(({ status }) => status === 'playing').length;

export const isFull = (state: EventState) => playersToSeat(state) >= LIMITS.players;
