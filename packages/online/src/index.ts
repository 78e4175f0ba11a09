export { type Guest, joinRoom, newToken, openRoom } from './enter.ts';
export type { RoomInfo, RoomUpdate } from './protocol.ts';
export { Refusal } from './refusal.ts';
export type { Room, RoomState } from './room.ts';
