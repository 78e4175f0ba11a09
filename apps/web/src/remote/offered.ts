// It is in the first script, so it is kept small.

/** Set by a portal's build, which leaves online play out altogether. */
declare global {
  const WITHOUT_ONLINE: boolean | undefined;
}

/** Only the game's own server marks the page so. */
export const isOffered = () =>
  typeof WITHOUT_ONLINE === 'undefined' && globalThis.document?.querySelector('meta[name=skip-table-online]') != null;

/** The id of a room or an event is known by its form, whatever a chat app has put after it. */
export const idIn = (value: string) => /^[\da-f]{16}(?![\da-z])|^\w{1,40}$/.exec(value)?.[0];

export const isScreenIn = (query: URLSearchParams) => /^screen\b/i.test(query.get('as') ?? '') || undefined;
