export { type Connection, connect } from './connection.ts';
export { type Guest, joinRoom, newToken, openRoom, roomOfCode } from './enter.ts';
export { findRoom } from './find.ts';
export { followSeats } from './follow.ts';
export type { FormerSeat, Glance, RoomInfo, RoomUpdate } from './protocol.ts';
export { Refusal } from './refusal.ts';
export type { Room, RoomState } from './room.ts';
