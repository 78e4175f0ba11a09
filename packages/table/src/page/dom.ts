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
