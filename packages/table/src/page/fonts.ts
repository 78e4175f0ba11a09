import { whenChanged } from './dom.ts';

const WEIGHTS = [700, 900];

const countLoaded = () => [...document.fonts].filter(({ status }) => status === 'loaded').length;

/**
 * Gives a function that has the browser load a font for some texts, and calls `onArrival` if that brought a new file.
 * A family may come in several files, each for some letters.
 */
export const createFontLoader = (onArrival: () => void) =>
  whenChanged(({ font, texts }: { font: string; texts: unknown }) => {
    const before = countLoaded();
    const loads = WEIGHTS.map((weight) => document.fonts.load(`${weight} 16px ${font}`, JSON.stringify(texts)));
    void Promise.allSettled(loads).then(() => {
      if (countLoaded() !== before) onArrival();
    });
  });
