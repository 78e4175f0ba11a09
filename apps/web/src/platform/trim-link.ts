/** The end of a link, without the full stop, bracket or the like that a chat app has taken into it. */
export const trimLink = (end: string) => /^(.*[\w-])[^\p{L}\p{N}_-]*$/u.exec(end)?.[1] ?? end;
