import { branding } from '../branding.ts';
import { GAMES } from '../games/registry.ts';
import type { Size } from '../table/geometry.ts';
import { CREAM, FONT, write } from '../table/paint.ts';
import { paintPicture } from '../table/render-art.ts';

const ART = { w: 400, h: 180 };
const TITLE_HEIGHT = 84;
/** With two games, the first arches over the second. */
const STACKED = 92;

/** Fills the page with a portal's cover: the games' art, and the title. */
export async function paintCover({ w, h }: Size) {
  await document.fonts.load(`900 16px ${FONT}`);
  const canvas = Object.assign(document.createElement('canvas'), { width: w, height: h });
  document.body.replaceChildren(canvas);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser has no canvas');

  const felt = pen.createRadialGradient(w / 2, h * 0.45, 0, w / 2, h / 2, Math.hypot(w, h) * 0.6);
  felt.addColorStop(0, branding.colours.felt);
  felt.addColorStop(1, branding.colours.edge);
  pen.fillStyle = felt;
  pen.fillRect(0, 0, w, h);

  const height = ART.h + (GAMES.length - 1) * STACKED + TITLE_HEIGHT;
  const scale = Math.min((w * 0.94) / ART.w, (h * 0.96) / height);
  pen.setTransform(scale, 0, 0, scale, (w - ART.w * scale) / 2, (h - height * scale) / 2);
  GAMES.forEach((ui, i) => {
    paintPicture(
      pen,
      ui.cover().map((sprite) => ({ ...sprite, y: sprite.y + i * STACKED + (i ? 8 : 0) })),
    );
  });
  pen.font = `900 58px ${FONT}`;
  const size = 58 * Math.min(1, (ART.w * 0.96) / pen.measureText(branding.title).width);
  write(pen, branding.title, ART.w / 2, height - TITLE_HEIGHT * 0.55, size, CREAM);
}
