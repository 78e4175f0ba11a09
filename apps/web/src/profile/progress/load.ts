/** Saving and merging are fetched when they are needed. */
export const loadProgress = () => import('./progress.ts');
