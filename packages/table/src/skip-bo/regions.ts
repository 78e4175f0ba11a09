import { cell, clamp, type Rect, rect, type Size } from '../art/geometry.ts';
import type { Layout } from '../drawing.ts';

/** How the room is shared out, before any card is placed. */
export interface Regions extends Omit<Layout, 'seats'> {
  /** Clockwise from the seat after the near one. */
  readonly rivals: readonly Rect[];
  readonly own: Rect;
}

const grid = (area: Rect, count: number, columns: number, gap: number) =>
  Array.from({ length: count }, (_, i) => cell(area, columns, Math.ceil(count / columns), gap, i));

function desk({ w, h }: Size, rivals: number): Regions {
  const row = Math.min(w - (rivals > 3 ? 92 : 200), rivals * 400);
  const top = rect(rivals > 3 ? w - 16 - row : (w - row) / 2, 14, row, clamp(h * (rivals > 3 ? 0.23 : 0.26), 100, 200));
  const height = clamp(h * 0.37, 170, 290);
  const own = rect(16, h - 16 - height, w - 32, height);
  const side = w < 900 ? 150 : 200;
  const middle = rect(side + 32, top.y + top.h + 14, w - 2 * side - 64, own.y - top.y - top.h - 68);
  const actions = rect(w - 16 - side, middle.y + middle.h / 2 - 50, side, 100);
  return {
    menu: rect(16, 14, 46, 46),
    help: rect(16, 66, 46, 46),
    heading: rect(20, actions.y, side - 4, 100),
    rivals: grid(top, rivals, rivals, 10),
    middle,
    prompt: rect(40, own.y - 50, w - 80, 46),
    actions,
    own,
  };
}

/** A phone on its side, with one or two rivals along the top. */
function low({ w, h }: Size, rivals: number): Regions {
  const row = Math.min(w - 116, rivals * 400);
  const top = rect((w - row) / 2, 6, row, clamp(h * 0.19, 60, 84));
  const own = rect(6, h * 0.6, w - 12, h * 0.4 - 6);
  const side = clamp(w * 0.21, 136, 180);
  const middle = rect(side + 10, top.y + top.h + 10, w - 2 * side - 24, own.y - top.y - top.h - 24);
  return {
    menu: rect(6, 6, 46, 46),
    help: rect(w - 52, 6, 46, 46),
    rivals: grid(top, rivals, rivals, 6),
    middle,
    prompt: rect(8, middle.y, side - 4, middle.h),
    actions: rect(w - 6 - side, middle.y + middle.h / 2 - 50, side, 100),
    own,
  };
}

/** A phone on its side, with more rivals than fit along the top. */
function lowAndCrowded({ w, h }: Size, rivals: number): Regions {
  const column = clamp(w * 0.3, 180, 280);
  const [x, rest] = [column + 12, w - column - 18];
  const own = rect(x, h * 0.56, rest, h * 0.44 - 6);
  const middle = rect(x, 58, rest - 140, own.y - 72);
  return {
    menu: rect(w - 52, 6, 46, 46),
    help: rect(w - 104, 6, 46, 46),
    rivals: grid(rect(6, 6, column, h - 12), rivals, 1, 4),
    middle,
    prompt: rect(x, 4, rest - 104, 50),
    actions: rect(w - 140, middle.y + middle.h / 2 - 48, 134, 100),
    own,
  };
}

function upright({ w, h }: Size, rivals: number): Regions {
  const actions = rect(10, h - 56, w - 20, 48);
  const free = actions.y - 68;
  const columns = rivals > 3 ? 2 : 1;
  const rows = Math.ceil(rivals / columns);
  const top = rect(
    8,
    60,
    w - 16,
    Math.min(free * (rows > 2 ? (columns > 1 ? 0.42 : 0.36) : rows > 1 ? 0.29 : 0.25), rows * 170),
  );
  const middleHeight = Math.min(free * (columns > 1 ? 0.17 : 0.19), 150);
  const y = top.y + top.h + middleHeight + 16;
  return {
    menu: rect(10, 8, 46, 46),
    help: rect(w - 56, 8, 46, 46),
    prompt: rect(58, 3, w - 116, 55),
    rivals: grid(top, rivals, columns, 5),
    middle: rect(6, top.y + top.h + 10, w - 12, middleHeight - 8),
    own: rect(6, y, w - 12, actions.y - 8 - y),
    actions,
  };
}

export function regions(size: Size, rivals: number): Regions {
  if (size.w <= size.h) return upright(size, rivals);
  if (size.h >= 480) return desk(size, rivals);
  return rivals > 2 ? lowAndCrowded(size, rivals) : low(size, rivals);
}
