import { cell, clamp, inset, type Rect, rect, type Size } from '../art/geometry.ts';
import type { Layout, Scene } from '../drawing.ts';
import { bars } from '../layout.ts';

/** How the room is shared out, before any card is placed. */
export interface Regions extends Omit<Layout, 'seats'> {
  /** Clockwise from the seat after the near one. */
  readonly rivals: readonly Rect[];
  readonly own: Rect;
}

const grid = (area: Rect, count: number, columns: number, gap: number) =>
  Array.from({ length: count }, (_, i) => cell(area, columns, Math.ceil(count / columns), gap, i));

/** The height of the recap, and of the race where it has one line. */
const LINE = 16;

/** The rivals along an area or down it. The one in the middle is opposite, and gets `share` times the room of the others. */
function line(area: Rect, count: number, share: number, gap: number, down = false): Rect[] {
  const unit = ((down ? area.h : area.w) - gap * (count - 1)) / (count - 1 + share);
  const opposite = (count - 1) / 2;
  return Array.from({ length: count }, (_, i) => {
    const start = i * (unit + gap) + (i > opposite ? (share - 1) * unit : 0);
    const length = i === opposite ? share * unit : unit;
    return down ? rect(area.x, area.y + start, area.w, length) : rect(area.x + start, area.y, length, area.h);
  });
}

/** The margin of a large table, in which its rim lies. */
const EDGE = 20;

const nearEdge = ({ w, h }: Size) => {
  const height = clamp(Math.min(h * 0.35, w * 0.225), 170, 290);
  return rect(EDGE, h - EDGE - height, w - 2 * EDGE, height);
};

const CORNER = { menu: rect(EDGE, EDGE, 46, 46), help: rect(EDGE, EDGE + 52, 46, 46) };

/** Seats along the far edge, spread out over as much of it as the corner's buttons leave. */
function farEdge(w: number, count: number, height: number, widest: number): Rect[] {
  const [left, right] = [EDGE + 54, count > 2 ? EDGE : EDGE + 54];
  return grid(rect(left, EDGE, w - left - right, height), count, count, 8).map((room) =>
    inset(room, Math.max(0, room.w - widest) / 2, 0),
  );
}

/** A rival on each side of the building piles, and the others opposite. */
function round(size: Size, rivals: number, paired: boolean): Regions {
  const { w, h } = size;
  const own = nearEdge(size);
  const height = clamp(h * 0.21, 120, 180);
  const side = clamp(w * (w < h * 1.5 ? 0.27 : 0.24), 250, 340);
  const [top, band] = [EDGE + height + 8, own.y - 56];
  const seat = Math.min(196, band - top - 12);
  const left = rect(EDGE, (top + band - seat) / 2, side, seat);
  const between = (y: number, high: number) => rect(EDGE + side + 12, y, w - 2 * (EDGE + side + 12), high);
  const titled = paired ? side * 0.42 : side;
  return {
    ...CORNER,
    bare: true,
    heading: rect(EDGE + 10, band, titled - 16, 46),
    race: paired ? rect(EDGE + titled, band, side - titled, 46) : undefined,
    rivals: [left, ...farEdge(w, rivals - 2, height, 450), { ...left, x: w - EDGE - side }],
    middle: inset(between(top + 6, own.y - top - 76), w * 0.015, 0),
    prompt: between(own.y - 66, 40),
    recap: between(own.y - 25, 18),
    actions: rect(w - EDGE - side, band, side, 46),
    own,
  };
}

/** Every rival opposite. On a tablet the building piles take the title's room. */
function desk({ size, guided, large }: Scene, rivals: number, paired: boolean): Regions {
  const { w, h } = size;
  const own = nearEdge(size);
  const height = clamp(h * (large ? 0.21 : rivals > 3 ? 0.23 : 0.255), 100, 200);
  const side = w < 900 ? 150 : 200;
  const isTitled = paired || w > h * 1.5;
  const left = isTitled ? side + 32 : EDGE;
  const promptHeight = guided ? 64 : 36;
  const middle = rect(left, EDGE + height + 10, w - left - side - 32, own.y - EDGE - height - promptHeight - 36);
  const actions = rect(w - EDGE - side, middle.y + middle.h / 2 - 50, side, 100);
  const title = paired ? rect(28, actions.y - 12, side - 8, 56) : rect(28, actions.y, side - 8, 100);
  return {
    ...CORNER,
    bare: rivals < 3,
    heading: isTitled ? title : undefined,
    race: paired ? rect(28, actions.y + 48, side - 8, (rivals + 1) * 11) : undefined,
    rivals: paired
      ? line(rect(EDGE + 54, EDGE, w - 2 * EDGE - 54, height), rivals, 1.3, 8)
      : farEdge(w, rivals, height, rivals > 1 ? 500 : 680),
    middle,
    prompt: inset(rect(40, own.y - 22 - promptHeight, w - 80, promptHeight), guided ? Math.max(0, w - 720) / 2 : 0, 0),
    recap: rect(40, own.y - 22, w - 80, 18),
    actions,
    own,
  };
}

/** A phone on its side, with one or two rivals along the top. */
function low({ w, h }: Size, rivals: number): Regions {
  const row = Math.min(w - 116, rivals * 460);
  const top = rect((w - row) / 2, 6, row, clamp(h * 0.19, 60, 84));
  const own = rect(6, h * 0.6, w - 12, h * 0.4 - 6);
  const side = clamp(w * 0.21, 136, 180);
  const middle = rect(side + 10, top.y + top.h + 8, w - 2 * side - 24, own.y - top.y - top.h - 14 - LINE);
  return {
    menu: rect(6, 6, 46, 46),
    help: rect(w - 52, 6, 46, 46),
    rivals: grid(top, rivals, rivals, 6),
    middle,
    prompt: rect(8, middle.y, side - 4, middle.h),
    recap: rect(8, own.y - LINE - 1, w - side - 20, LINE),
    actions: rect(w - 6 - side, middle.y + middle.h / 2 - 50, side, 100),
    own,
  };
}

/** A phone on its side, with more rivals than fit along the top. */
function lowAndCrowded({ w, h }: Size, rivals: number, paired: boolean): Regions {
  const column = clamp(w * (paired ? 0.34 : 0.3), 180, 280);
  const [x, rest] = [column + 12, w - column - 18];
  const own = rect(x, h * 0.56, rest, h * 0.44 - 6);
  const middle = rect(x, 58, rest - 140, own.y - 64 - LINE);
  const raced = paired ? LINE + 2 : 0;
  return {
    menu: rect(w - 52, 6, 46, 46),
    help: rect(w - 104, 6, 46, 46),
    race: paired ? rect(10, 5, column - 8, LINE) : undefined,
    rivals: line(rect(6, 6 + raced, column, h - 12 - raced), rivals, paired ? (rivals > 3 ? 1.6 : 1.2) : 1, 4, true),
    recap: rect(x, own.y - LINE - 1, h < 480 ? middle.w : rest, LINE),
    middle,
    prompt: rect(x, 4, rest - 104, 50),
    actions: rect(w - 140, middle.y + middle.h / 2 - 48, 134, 100),
    own,
  };
}

/** The race, then the partner right across, and under them the rivals: those who play before the partner on the left. */
function pairsAbove(area: Rect, rivals: number): Pick<Regions, 'race' | 'rivals'> {
  const rows = (rivals - 1) / 2;
  const room = area.h - LINE - 3;
  const partner = rect(area.x, area.y + LINE + 3, area.w, (room * 1.35) / (rows + 1.35));
  const rest = grid(rect(area.x, partner.y + partner.h + 5, area.w, room - partner.h - 5), rivals - 1, 2, 5);
  const side = (column: number) => rest.filter((_, i) => i % 2 === column);
  return { race: rect(area.x + 6, area.y, area.w - 12, LINE), rivals: [...side(0).reverse(), partner, ...side(1)] };
}

/** Puts a seat that is alone in the last row in the middle of it. */
const centred = (cells: readonly Rect[], columns: number, w: number) =>
  cells.map((room, i) => (i === cells.length - 1 && i % columns === 0 ? { ...room, x: (w - room.w) / 2 } : room));

function upright(scene: Scene, rivals: number, paired: boolean): Regions {
  const { size, large, textScale = 1 } = scene;
  const { w } = size;
  const { top: start, ...around } = bars(scene);
  const end = around.actions.y - 8;
  const [free, recap] = [end - start, LINE * textScale];
  const columns = rivals > 3 ? 2 : 1;
  const rows = Math.ceil(rivals / columns);
  // In large print no pile cascades, so one rival needs less room, and the building piles get it.
  const isLargeOneRow = large && rows === 1;
  const share = rows > 2 ? (columns > 1 ? 0.42 : 0.36) : rows > 1 ? 0.29 : isLargeOneRow ? 0.2 : 0.25;
  const top = rect(8, start, w - 16, Math.min(free * (paired && columns > 1 ? 0.45 : share), rows * 170));
  const middleHeight = Math.min(free * (columns > 1 ? 0.16 : isLargeOneRow ? 0.235 : 0.18), 150, w * 0.29);
  const y = top.y + top.h + middleHeight + 8 + recap;
  return {
    ...around,
    ...(paired ? pairsAbove(top, rivals) : { rivals: centred(grid(top, rivals, columns, 5), columns, w) }),
    middle: rect(6, top.y + top.h + 8, w - 12, middleHeight - 4),
    recap: rect(6, y - recap - 1, w - 12, recap),
    own: rect(6, y, w - 12, end - y),
  };
}

export function regions(scene: Scene, rivals: number, paired: boolean): Regions {
  const { size } = scene;
  if (size.w <= size.h) return upright(scene, rivals, paired);
  if (rivals > 2 && size.w >= 940 && size.h >= 530) return round(size, rivals, paired);
  // Along a narrow edge, each of many rivals would get too little.
  if (size.h >= 480 && (rivals < 3 || size.w >= 800)) return desk(scene, rivals, paired);
  return rivals > 2 ? lowAndCrowded(size, rivals, paired) : low(size, rivals);
}
