/** All that decides how text measures. Whatever shows text fits it again when this changes. */
export interface Font {
  readonly id: string;
  /** Multiplies every size of type. */
  readonly scale: number;
  /** The smallest type, in pixels. */
  readonly least: number;
}

/** In large print that is 18 pixels on the screen, unless the table is as small as a phone. */
export const leastType = (large: boolean, zoom: number) =>
  large ? (zoom < 1.2 ? 12 : Math.max(12, Math.ceil(18 / zoom))) : 7;

/** Below this size, what is only ornament makes way. */
const TIGHT = 12;

function childFits(box: HTMLElement): boolean {
  const content = box.firstElementChild;
  if (!(content instanceof HTMLElement)) return true;
  return content.offsetHeight <= box.clientHeight && content.scrollWidth <= content.clientWidth;
}

/** Gives a box the largest type in which its content fits. Says whether there is any. */
export function fitText(box: HTMLElement, largest: number, { scale, least }: Font, fits = childFits): boolean {
  for (let size = Math.max(least, Math.round(largest * scale)); size >= least; size--) {
    box.style.fontSize = `${size}px`;
    box.classList.remove('tight');
    if (fits(box)) return true;
    box.classList.toggle('tight', size <= Math.max(TIGHT, least));
    if (box.classList.contains('tight') && fits(box)) return true;
  }
  return false;
}

/** Fits a box's text once the running script is over. A move may change it several times, and each fit costs a layout. */
export function fitterFor(box: HTMLElement, fits = childFits): (largest: number, font: Font) => void {
  let wanted: { largest: number; font: Font } | null = null;
  function fit() {
    if (wanted) fitText(box, wanted.largest, wanted.font, fits);
    wanted = null;
  }
  return (largest, font) => {
    wanted = { largest, font };
    queueMicrotask(fit);
  };
}
