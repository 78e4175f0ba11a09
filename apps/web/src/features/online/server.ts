/** Rooms are on the server that this page came from. */
export const serverAddress = () => new URL('.', location.href).href;

export const linkTo = (room: string) => new URL(`?room=${room}`, location.href).href;

/** A browser sends nothing after the `#` to any server. */
export const seatLink = (room: string, token: string) => `${linkTo(room)}#seat=${token}`;

export const seatInAddress = () => /^#seat=([0-9a-f]{32})$/.exec(location.hash)?.[1];
