import { useLate } from '../../kit/use-late.ts';

const load = () => import('./dialogs.ts');

/** Once the screen is up, so that a dialog opens at once. If this fails, the first that is wanted asks again. */
export const prefetchDialogs = () => void load().catch(() => {});

/** The home screen's dialogs, which a game that a link starts never needs. */
export const useDialogs = (wanted: boolean) => useLate(load, wanted);
