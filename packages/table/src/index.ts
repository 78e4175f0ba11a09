export { type Picture, paintPicture } from './art/render-art.ts';
export type { Cue, Drawing } from './drawing.ts';
export { type MountedTable, mountTable, preloadTable } from './mount.ts';
export type { Showing, TableSettings } from './options.ts';
export { createPresses, type Presses } from './presses/presses.ts';
export type { Theme } from './theme/theme.ts';
export { inWords } from './words.ts';
