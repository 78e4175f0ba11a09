/** A branding's title may be far longer than the game's own, and is then set smaller. */
export const titleClass = (title: string) => (title.length > 18 ? 'long' : undefined);
