// What CSS cannot tell an element about the boxes round it. Each question is answered by trying a style.

/** The element is made this high for a moment, to see which boxes grow with it and which limit it. */
const HUGE_HEIGHT = 100_000;
const HUGE = { minHeight: `${HUGE_HEIGHT}px` };
/** Less space than this is no space for a table. */
const LEAST_HEIGHT = 135;

/** The nearest element round this one that has a box of its own. */
export function boxAround(element: Element): HTMLElement | null {
  const root = element.getRootNode();
  const outer = element.assignedSlot ?? element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  if (!outer || (outer instanceof HTMLElement && !/^(contents|inline)$/.test(getComputedStyle(outer).display))) {
    return outer;
  }
  return boxAround(outer);
}

/** What is measured while an element has a style. An animation that is cancelled at once leaves no trace in the page. */
function measureWithStyle<T>(styled: Element, trial: Keyframe, measure: () => T): T {
  const animation = styled.animate([trial, trial], 1000);
  const result = measure();
  animation.cancel();
  return result;
}

const growsWith = (outer: Element, inner: Element) =>
  measureWithStyle(inner, HUGE, () => outer.clientHeight) >= HUGE_HEIGHT;
const hasRatio = (box: Element) => getComputedStyle(box).aspectRatio !== 'auto';
const isFixed = (box: Element) => getComputedStyle(box).position === 'fixed';

/**
 * Whether the page has given the element's box a height. CSS cannot tell that from a box which is only stretched to
 * the article beside it. But then the box, or its row, follows its contents, which can be tried.
 */
function isGivenHeight(element: Element, box: Element): boolean {
  const row = boxAround(box);
  if (hasRatio(box)) return true;
  if (!row || !/flex|grid/.test(getComputedStyle(row).display)) return !growsWith(box, element);
  if (hasRatio(row)) return true;
  const isStretched = measureWithStyle(box, { alignSelf: 'start' }, () => box.clientHeight) !== box.clientHeight;
  if (!isStretched) return !growsWith(row, element);
  const spills = (other: Element) =>
    other !== box && other.scrollHeight > row.clientHeight + 1 && getComputedStyle(other).overflowY === 'visible';
  return !growsWith(row, box) && ![...row.children].some(spills);
}

/** The element and the boxes round it, from the inside out, short of the page itself. */
function boxesFrom(box: HTMLElement | null): HTMLElement[] {
  return box && box !== document.documentElement ? [box, ...boxesFrom(boxAround(box))] : [];
}

/** How an element is to take its height. */
export interface Space {
  /** Whether it is as high as its box, in place of keeping its own proportions. */
  readonly fills: boolean;
  /** The height that it must stay within, if there is one. */
  readonly most?: number;
  /** It is all that its box holds, so it can follow that box's height with no measuring. */
  readonly isAlone?: boolean;
  /** The element and the boxes round it, out to the one that limits it. */
  readonly within?: readonly HTMLElement[];
}

/** While the element is made huge: the space for it, if a box that holds it is to stay between two edges. */
function spaceBetween(box: HTMLElement, edges: { top: number; bottom: number }): number {
  const { top, bottom } = box.getBoundingClientRect();
  return Math.min(bottom, edges.bottom) - Math.max(top, edges.top) - (box.offsetHeight - HUGE_HEIGHT);
}

/** While the element is made huge: the space that its neighbours leave it in a box, if that box has stopped growing. */
function spaceIn(element: HTMLElement, box: HTMLElement, fills: boolean): Space | undefined {
  const spill = box.scrollHeight - box.clientHeight;
  if (spill < HUGE_HEIGHT / 4) return undefined;
  const { overflowY, paddingTop, paddingBottom } = getComputedStyle(box);
  const [above, below] = [Number.parseFloat(paddingTop), Number.parseFloat(paddingBottom)];
  const height = box.clientHeight - above - below;
  // Browsers differ on whether the padding beneath is part of what spills.
  const isPaddingCounted =
    box.scrollHeight - measureWithStyle(box, { paddingBottom: 0 }, () => box.scrollHeight) > below * 0.75;
  // What is centred spills as far above as below.
  const isCentred = spill < HUGE_HEIGHT * 0.75;
  const most = HUGE_HEIGHT - (spill + (isPaddingCounted ? 0 : below)) * (isCentred ? 2 : 1);
  const isOwnBox = box === boxAround(element);
  if (isOwnBox && most >= height - 1) return { fills, isAlone: true, ...(height >= LEAST_HEIGHT && { most }) };

  // A box as large as the window is the page itself, which is meant to scroll.
  const isPage =
    box.clientHeight >= innerHeight * 0.75 &&
    !isCentred &&
    !/hidden|clip/.test(overflowY) &&
    !boxesFrom(box).some(isFixed);
  const holdsAnArticle = most < Math.min(LEAST_HEIGHT, height / 2);
  if (holdsAnArticle || (isPage && !isOwnBox && !fills))
    return { fills: false, ...(height >= LEAST_HEIGHT && { most: height }) };
  // Where the rest can be scrolled to, that is better than a table too low to play on.
  const playable = Math.min(height, element.offsetWidth < 480 ? 400 : 270);
  return { fills, most: isPage || /auto|scroll/.test(overflowY) ? Math.max(most, playable) : most };
}

/** While the element is made huge: the space that the first box to limit it leaves. */
function firstLimit(element: HTMLElement, fills: boolean): Space {
  const boxes = boxesFrom(element);
  for (const [depth, box] of boxes.entries()) {
    const within = boxes.slice(0, depth + 1);
    const space = depth > 0 && spaceIn(element, box, fills);
    if (space) return { ...space, within };
    const { position, float } = getComputedStyle(box);
    if (position === 'fixed' || (position === 'absolute' && depth === 0 && fills)) {
      const holder = position === 'fixed' ? null : box.offsetParent;
      const most = spaceBetween(box, holder?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight });
      return { fills, within, ...(most >= LEAST_HEIGHT && { most }) };
    }
    // It is meant to reach out of the boxes round it.
    if (position === 'absolute' || float !== 'none') break;
  }
  return { fills };
}

/** The space that an element has in its `box`. */
export function spaceFor(element: HTMLElement, box: HTMLElement): Space {
  const { position } = getComputedStyle(element);
  // An overlay covers its box, and a smaller table in a corner of it does not.
  const isInCorner = position === 'absolute' && element.offsetWidth < (element.offsetParent ?? box).clientWidth - 1;
  const fills = position !== 'fixed' && !isInCorner && isGivenHeight(element, box);
  // A box with a ratio would grow with what it holds.
  return measureWithStyle(box, hasRatio(box) ? { minHeight: 0 } : {}, () =>
    measureWithStyle(element, HUGE, () => firstLimit(element, fills)),
  );
}
