import type { Rect } from '../art/geometry.ts';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Sets those that differ, and removes those that are `undefined`. */
export function setAttributes(element: Element, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  parent: Element | null,
  { text, ...attributes }: Attributes = {},
) {
  const element = document.createElement(tag);
  setAttributes(element, { class: className || undefined, ...attributes });
  if (text !== undefined) element.textContent = String(text);
  parent?.append(element);
  return element;
}

export function makeShape(tag: string, parent: Element | null, attributes: Attributes) {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(shape, attributes);
  parent?.append(shape);
  return shape;
}

/** An icon or an arrow: an SVG of paths that a screen reader passes over. */
export function makeSvg(className: string, paths: readonly string[], attributes: Attributes) {
  const svg = makeShape('svg', null, { class: className, 'aria-hidden': 'true', ...attributes });
  for (const d of paths) makeShape('path', svg, { d });
  return svg;
}

/** Puts an element at a rectangle of the layout. */
export function place({ style }: HTMLElement, { x, y, w, h }: Rect) {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
}

/**
 * Calls `build` only when it is given other data than last time. Text is thus always built anew and never edited,
 * which also keeps it changing in a page that the browser has translated.
 */
export function whenChanged<Data>(build: (data: Data) => void): (data: Data) => void {
  let last: string | undefined;
  return (data) => {
    const next = JSON.stringify(data);
    if (next === last) return;
    last = next;
    build(data);
  };
}

const SMALLEST = 7;
/** Below this size, what is only ornament makes way, and words may break. */
const TIGHT = 12;

/** Gives a box the largest type in which its one child fits, and says which that is. */
export function fitText(box: HTMLElement, largest: number): number {
  const content = box.firstElementChild;
  if (!(content instanceof HTMLElement)) return largest;
  const fits = () => content.offsetHeight <= box.clientHeight && content.scrollWidth <= content.clientWidth;
  for (let size = Math.round(largest); size >= SMALLEST; size--) {
    box.style.fontSize = `${size}px`;
    box.classList.remove('tight');
    if (fits()) return size;
    box.classList.toggle('tight', size <= TIGHT);
    if (size <= TIGHT && fits()) return size;
  }
  return SMALLEST;
}

/** Fits a box's text once the running script is over. A move may change it several times, and each fit costs a layout. */
export function fitterFor(box: HTMLElement): (largest: number) => void {
  let wanted: number | null = null;
  function fit() {
    if (wanted !== null) fitText(box, wanted);
    wanted = null;
  }
  return (largest) => {
    wanted = largest;
    queueMicrotask(fit);
  };
}
