import { UsageError } from './command.ts';

/** Where a room is. A private link also has the token of a seat. */
export type RoomLink = { readonly address: string; readonly token: string | undefined } & (
  | { readonly id: string }
  | { readonly code: string }
);

const EXAMPLE = '"http://localhost:5173/?room=ID"';

function readUrl(text: string): URL {
  const isLocal = /^(localhost|[\d.]+|\[[\da-f:]+\])(:\d+)?([/?]|$)/i.test(text);
  const whole = /^\w+:\/\//.test(text) ? text : `${isLocal ? 'http' : 'https'}://${text}`;
  // A code or an id by itself would pass for the name of a host.
  const namesHost = whole === text || (/^localhost|[.:]/i.test(text) && !/^[\d\s.-]{9,11}$/.test(text));
  const url = namesHost && URL.canParse(whole) ? new URL(whole) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new UsageError(
    `join takes a room's link, such as ${EXAMPLE}, or the server's address and then the room's id or code`,
  );
}

/** Reads a room's link, or a server's address with the room's id, code or link after it. */
export function readRoomLink(first: string, second: string | undefined): RoomLink {
  const server = readUrl(first.trim());
  const link = second?.includes('?') ? readUrl(second.trim()) : server;
  const room = (link === server ? second?.trim() : undefined) ?? link.searchParams.get('room');
  if (!room && link.searchParams.has('event')) throw new UsageError("That is an event's link, and join takes a room's");
  if (!room || room === 'new') {
    throw new UsageError(
      `The link names no room. Copy it from the room's lobby, as in ${EXAMPLE}, or add the room's code`,
    );
  }
  const address = server.origin + server.pathname.replace(/\/+([^/]*\.html?)?$/, '/');
  const token = /#seat=([\da-f]{32})/.exec(link.hash)?.[1];
  const isCode = /^\p{Nd}{9}$/u.test(room.replace(/[\s-]/g, ''));
  return isCode ? { address, token, code: room } : { address, token, id: room };
}
