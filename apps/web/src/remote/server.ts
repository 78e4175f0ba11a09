/** Rooms and events are on the server that this page came from. */
export const serverAddress = () => new URL('.', location.href).href;

/** The same, as somebody would type it. */
export const shortAddress = () => serverAddress().replace(/^\w+:\/\/|\/$/g, '');

export const linkWith = (query: string) => new URL(`?${query}`, location.href).href;

/** A browser sends nothing after the `#` to any server. */
export const privateLink = (link: string, token: string) => `${link}#seat=${token}`;

/** The token in a private link, whatever follows it. */
export const seatIn = (link: string) => /#seat=([\da-f]{32})/.exec(link)?.[1];

/** Takes the token out of the address, so that nobody passes it on by mistake. */
export const hideToken = () => history.replaceState(history.state, '', location.pathname + location.search);
