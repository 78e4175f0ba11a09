import { paintPicture } from '@skiptable/table';
import { GAMES } from '../games/registry.ts';
import { branding } from '../platform/branding.ts';
import { THEME } from '../ui/context.ts';

const ART = { w: 400, h: 180 };
const TITLE_HEIGHT = 84;
/** With two games, the first arches over the second. */
const STACKED = 92;

/** A text as two lines, broken at the space nearest to its middle, if it has one. */
function halves(text: string): string[] {
  const fromMiddle = (index: number) => Math.abs(index - text.length / 2);
  const [cut] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => fromMiddle(a) - fromMiddle(b));
  return cut ? [text.slice(0, cut), text.slice(cut + 1)] : [text];
}

/** Fills the page with a portal's cover: the games' art, and the title unless the portal wants none. */
export async function paintCover({ w, h }: { w: number; h: number }, titled: boolean) {
  await document.fonts.load(`900 16px ${THEME.font}`);
  const canvas = Object.assign(document.createElement('canvas'), { width: w, height: h });
  document.body.replaceChildren(canvas);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser has no canvas');

  const felt = pen.createRadialGradient(w / 2, h * 0.45, 0, w / 2, h / 2, Math.hypot(w, h) * 0.6);
  felt.addColorStop(0, branding.colours.felt);
  felt.addColorStop(1, branding.colours.edge);
  pen.fillStyle = felt;
  pen.fillRect(0, 0, w, h);

  const height = ART.h + (GAMES.length - 1) * STACKED + (titled ? TITLE_HEIGHT : 8);
  const scale = Math.min((w * 0.94) / ART.w, (h * 0.96) / height);
  pen.setTransform(scale, 0, 0, scale, (w - ART.w * scale) / 2, (h - height * scale) / 2);
  GAMES.forEach((game, i) => {
    pen.save();
    pen.translate(0, i * STACKED + (i ? 8 : 0));
    paintPicture(pen, game.cover(), THEME);
    pen.restore();
  });
  if (!titled) return;
  pen.font = `900 58px ${THEME.font}`;
  const fit = (text: string) => 58 * Math.min(1, (ART.w * 0.96) / pen.measureText(text).width);
  const lines = fit(branding.title) < 30 ? halves(branding.title) : [branding.title];
  const size = Math.min(...lines.map(fit), 66 / lines.length);
  Object.assign(pen, { font: `900 ${size}px ${THEME.font}`, fillStyle: '#fff8ea', textAlign: 'center' });
  lines.forEach((line, i) => {
    const middle = height - TITLE_HEIGHT * 0.55 + (i - (lines.length - 1) / 2) * size * 1.1;
    pen.fillText(line, ART.w / 2, middle + size * 0.355);
  });
}
