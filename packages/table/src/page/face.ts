import { tidyName } from '@skiptable/engine';
import type { Rect } from '../art/geometry.ts';
import { make, place, setAttributes, whenChanged } from './dom.ts';

const COLOURS = ['#ffc83d', '#9fd0ff', '#ffb3c1', '#b8f0c8', '#d9c2ff', '#ffd2a1'];

const SHAPES = /^(svg|g|defs|path|circle|ellipse|rect|line|poly(line|gon)|clipPath|mask|(linear|radial)Gradient|stop)$/;

const isPlain = (element: Element) =>
  SHAPES.test(element.tagName) && !element.getAttributeNames().some((name) => /^on|^style$|href/i.test(name));

/** The drawing in a `data:` URL, if it has only shapes. It can stand in a page whose policy refuses such images. */
function shapesIn(url: string): Element | null {
  const [, base64, body] = /^data:image\/svg\+xml[^,]*?(;base64)?,(.*)$/s.exec(url) ?? [];
  if (!body) return null;
  try {
    const text = base64 ? atob(body) : decodeURIComponent(body);
    const drawing = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    return drawing.hasAttribute('viewBox') && [drawing, ...drawing.querySelectorAll('*')].every(isPlain)
      ? drawing
      : null;
  } catch {
    return null;
  }
}

/** Gives the picture at a URL once it can be shown, and never if it cannot. */
function load(url: string, onReady: (picture: HTMLElement) => void) {
  const shapes = shapesIn(url);
  if (!shapes) {
    const image = make('img', '', null, { src: url, alt: '' });
    return image.addEventListener('load', () => onReady(image));
  }
  const holder = make('div', '', null);
  setAttributes(shapes, { width: '100%', height: '100%', display: 'block' });
  // In a tree of its own, so that its ids meet no others.
  holder.attachShadow({ mode: 'closed' }).append(shapes);
  onReady(holder);
}

const initial = (name: string) => (/ (\d)$/.exec(name)?.[1] ?? tidyName(name, 1)).toUpperCase();

interface Face {
  readonly rect: Rect;
  readonly name: string;
  readonly url: string | undefined;
  readonly active: boolean;
  readonly team: number | undefined;
}

/** A seat's picture, or else its initial. A picture stays until the next is ready, which comes with a bounce. */
export function createFace(parent: HTMLElement, seat: number) {
  const face = make('div', 'face', parent);
  face.style.background = COLOURS[seat] ?? '';
  let wanted: string | undefined;

  function swap(url: string, picture: HTMLElement) {
    if (url !== wanted) return;
    face.classList.toggle('swapped', face.firstElementChild !== null);
    face.replaceChildren(picture);
  }

  return whenChanged(({ rect, name, url, active, team }: Face) => {
    place(face, rect);
    face.style.fontSize = `${rect.w / 2}px`;
    face.classList.toggle('active', active);
    setAttributes(face, { 'data-team': team });
    const isNew = url !== wanted;
    wanted = url;
    if (url && isNew) load(url, (picture) => swap(url, picture));
    if (!url || !face.firstElementChild) face.textContent = initial(name);
  });
}
