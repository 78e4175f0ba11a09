// It runs in a browser, since the games' art is painted on a canvas.
import { type Picture, paintPicture } from '@skiptable/table';
import { picturesOf } from '../../src/games/pictures.ts';
import { GAMES } from '../../src/games/registry.ts';
import { branding } from '../../src/platform/branding.ts';
import { THEME } from '../../src/ui/context.ts';
import { ANIMALS } from '../faces/animals.ts';
import { figure } from '../faces/portrait.ts';
import { layOut, MOMENT, type Size } from './layout.ts';
import { paintSky, paintTable, tableDrop } from './scenery.ts';
import { paintTitle } from './title.ts';

const MOMENTS = import.meta.glob<() => Picture>('../../src/games/*/moment.ts', { eager: true, import: 'moment' });

/** From the back to the front, each so many places from the middle. The outer ones come only on a wide cover. */
const CAST = [
  { name: 'frog', mood: 'glad', place: -2, size: 0.84 },
  { name: 'otter', mood: 'calm', place: 2, size: 0.84 },
  { name: 'rabbit', mood: 'calm', place: -1, size: 0.94 },
  { name: 'owl', mood: 'thinking', place: 1, size: 0.94 },
  { name: 'fox', mood: 'glad', place: 0, size: 1.12 },
] as const;

async function paintAnimals(pen: CanvasRenderingContext2D, cover: Size, edge: number, face: number) {
  const step = face * 1.1;
  for (const { name, mood, place, size } of CAST.filter((one) => (Math.abs(one.place) + 0.4) * step < cover.w / 2)) {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(figure(ANIMALS[name], mood))}`,
    });
    await image.decode();
    const scale = (face * size) / 66;
    pen.save();
    pen.translate(cover.w / 2 + place * step, edge + tableDrop(cover, place * step));
    pen.rotate(place * 0.05);
    pen.scale(scale, scale);
    Object.assign(pen, { shadowColor: '#12406055', shadowBlur: face * 0.07, shadowOffsetY: face * 0.02 });
    pen.drawImage(image, -60, -108, 120, 140);
    pen.restore();
  }
}

/** Fills the page with a cover: the animals at a table, a moment of each game, and the title unless none is wanted. */
export async function paintCover(cover: Size, titled: boolean) {
  await document.fonts.load(`900 16px ${THEME.font}`);
  const canvas = Object.assign(document.createElement('canvas'), { width: cover.w, height: cover.h });
  document.body.replaceChildren(canvas);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser has no canvas');
  const { felt, accent, edge: dark } = branding.colours;
  const { title, scale, moments, edge, face } = layOut(cover, GAMES.length, titled);

  paintSky(pen, cover, edge);
  await paintAnimals(pen, cover, edge, face);
  paintTable(pen, cover, edge, felt);
  GAMES.forEach(({ game }, i) => {
    const picture = (MOMENTS[`../../src/games/${game.id}/moment.ts`] ?? picturesOf(game.id).cover)();
    const fitted = scale * Math.min(1, MOMENT.w / picture.w);
    pen.setTransform(fitted, 0, 0, fitted, moments[i]?.x ?? 0, moments[i]?.y ?? 0);
    paintPicture(pen, picture, THEME);
  });
  pen.resetTransform();
  if (titled) paintTitle(pen, { w: cover.w, h: title }, branding.title, { font: THEME.font, fill: accent, edge: dark });
}
