/** The oldest browsers that the game supports. The build lowers syntax to them, and `too-new.ts` checks the rest. */
export const OLDEST = { chrome: 110, firefox: 121, safari: 16 };

export const TARGET = [...Object.entries(OLDEST).map(([name, version]) => name + version), `ios${OLDEST.safari}`];
