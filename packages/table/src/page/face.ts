import { tidyName } from '@skiptable/engine';
import type { Rect } from '../art/geometry.ts';
import { make, place, setAttributes, whenChanged } from './dom.ts';

const COLOURS = ['#ffc83d', '#9fd0ff', '#ffb3c1', '#b8f0c8', '#d9c2ff', '#ffd2a1'];

const initial = (name: string) => (/ (\d)$/.exec(name)?.[1] ?? tidyName(name, 1)).toUpperCase();

interface Face {
  readonly rect: Rect;
  readonly name: string;
  readonly url: string | undefined;
  readonly active: boolean;
  readonly team: number | undefined;
}

/** A seat's picture, or its initial if it has none or that cannot be fetched. A picture stays until the next is ready, which comes with a bounce. */
export function createFace(parent: HTMLElement, seat: number) {
  const face = make('div', 'face', parent);
  face.style.background = COLOURS[seat] ?? '';
  let wanted: string | undefined;
  let called = '';

  function load(url: string) {
    const picture = make('img', '', null, { src: url, alt: '' });
    picture.addEventListener('load', () => {
      if (url !== wanted) return;
      face.classList.toggle('swapped', face.firstElementChild !== null);
      face.replaceChildren(picture);
    });
    picture.addEventListener('error', () => {
      if (url === wanted) face.textContent = initial(called);
    });
  }

  return whenChanged(({ rect, name, url, active, team }: Face) => {
    place(face, rect);
    face.style.fontSize = `${rect.w / 2}px`;
    face.classList.toggle('active', active);
    setAttributes(face, { 'data-team': team });
    if (!url) face.textContent = initial(name);
    else if (url !== wanted) load(url);
    [wanted, called] = [url, name];
  });
}
