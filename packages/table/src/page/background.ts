import type { Size } from '../art/geometry.ts';
import { make, whenChanged } from './dom.ts';
import type { Look } from './look.ts';

/** The rim's width and the radius of the felt's corners, which `.seam` in the styles follows. */
const [RIM, CORNER] = [9, 26];

/** The outline of the rim: the whole table, less the felt. */
function rimPath({ w, h }: Size) {
  const [across, down] = [w - 2 * (RIM + CORNER), h - 2 * (RIM + CORNER)];
  const turn = (x: number, y: number) => `a${CORNER} ${CORNER} 0 0 1 ${x * CORNER} ${y * CORNER}`;
  const felt = `M${RIM + CORNER} ${RIM}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}`;
  return `path(evenodd, "M0 0H${w}V${h}H0Z${felt}Z")`;
}

/** The table's material, with a rim and a seam where the layout leaves a margin for them. */
export function createBackground(root: HTMLElement) {
  const background = make('div', 'background', root);
  const edge = make('div', 'layer', background);
  const rim = make('div', 'rim', edge);
  make('div', 'seam', edge);
  return whenChanged(({ size, zoom, theme }: { size: Size; zoom: number; theme: Look }) => {
    background.style.background = theme.grain;
    edge.hidden = theme.rim === 'none' || size.h < 480 || size.w < Math.max(800, size.h * 1.15);
    Object.assign(edge.style, { width: `${size.w}px`, height: `${size.h}px`, transform: `scale(${zoom})` });
    Object.assign(rim.style, { background: theme.rim, clipPath: rimPath(size) });
  });
}
