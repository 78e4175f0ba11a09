export { type Connection, connect } from './connection.ts';
export { type Guest, joinRoom, newToken, openRoom, roomOfCode } from './enter.ts';
export { findRoom } from './find.ts';
export { followSeats } from './follow.ts';
export { followInvitations, forgetPerson, turnDownInvitation } from './people.ts';
export type { FormerSeat, Glance, Invitation, RoomInfo, RoomUpdate } from './protocol.ts';
export { notify, pushKey } from './push.ts';
export { Refusal } from './refusal.ts';
export type { Room, RoomState } from './room.ts';
