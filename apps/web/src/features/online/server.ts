/** Rooms are on the server that this page came from. */
export const serverAddress = () => new URL('.', location.href).href;

export const linkTo = (room: string) => new URL(`?room=${room}`, location.href).href;

/** A browser sends nothing after the `#` to any server. */
export const seatLink = (room: string, token: string) => `${linkTo(room)}#seat=${token}`;

export const screenLink = (room: string) => `${linkTo(room)}&as=screen`;

/** The link that takes a player to the app on their own home screen also says who they are to their friends. */
export const homeScreenLink = (room: string, token: string, identity: string) =>
  `${seatLink(room, token)}&me=${identity}`;

export const identityIn = (link: string) => /#seat=\w+&me=([\da-f]{32})/.exec(link)?.[1];

/** The token in a private link, whatever follows it. */
export const seatIn = (link: string) => /#seat=([\da-f]{32})/.exec(link)?.[1];
