import { linkWith, privateLink } from '../../remote/server.ts';

export const linkTo = (room: string) => linkWith(`room=${room}`);

export const seatLink = (room: string, token: string) => privateLink(linkTo(room), token);

export const screenLink = (room: string) => `${linkTo(room)}&as=screen`;

/** The link that takes a player to the app on their own home screen also says who they are to their friends. */
export const homeScreenLink = (room: string, token: string, identity: string) =>
  `${seatLink(room, token)}&me=${identity}`;

export const identityIn = (link: string) => /#seat=\w+&me=([\da-f]{32})/.exec(link)?.[1];
