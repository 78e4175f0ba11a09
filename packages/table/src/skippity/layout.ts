import type { SkippityPosition } from '@skiptable/engine/skippity';
import { around, at, cell, clamp, type Point, type Rect, rect, type Size } from '../art/geometry.ts';
import type { Layout, Scene, SeatLayout } from '../drawing.ts';
import { faceAndLabel, faceOverLabel, withHeading } from '../layout.ts';

export interface Tray extends SeatLayout {
  /** The foot of each colour's stack. */
  readonly stacks: readonly Point[];
  readonly size: number;
  /** How far a stack may rise. */
  readonly headroom: number;
  /** Whether the counts stand beneath the stacks, or beside them. */
  readonly countsBelow: boolean;
}

export interface SkippityLayout extends Layout {
  readonly board: Rect;
  /** The squares, within the board's frame. */
  readonly grid: Rect;
  readonly square: number;
  readonly seats: readonly Tray[];
}

interface Regions extends Omit<Layout, 'seats' | 'middle'> {
  readonly board: Rect;
  /** Clockwise from the near seat. */
  readonly panels: readonly Rect[];
}

/** Board in the middle, trays on both sides. */
function wide({ w, h }: Size, seats: number): Regions {
  const gap = h < 480 ? 6 : 20;
  const side = Math.min(h - 2 * gap - 4, w - 2 * (Math.max(136, w * 0.17) + 2 * gap));
  const board = around({ x: w / 2, y: h / 2 - 2 }, side);
  const column = Math.min(280, board.x - 2 * gap);
  const [left, right] = [board.x - gap - column, board.x + side + gap];
  const actions = rect(right, h - gap - 100, column, 100);
  const promptHeight = (h < 480 ? 62 : 84) + (seats < 4 ? 36 : 0);
  const prompt = rect(right, actions.y - promptHeight - 4, column, promptHeight);
  const top = gap * 2 + 46;
  const onRight = seats === 4 ? 2 : 1;
  const onLeft = seats - onRight;
  const leftHeight = Math.min(h < 480 ? 170 : 310, (h - top) / onLeft - gap);
  const rightHeight = Math.min(leftHeight, (prompt.y - gap) / onRight - gap);
  const height = h < 480 ? leftHeight : rightHeight;
  /** Trays down a column, as near the middle of the table as they can lie between `from` and `to`. */
  const down = (x: number, count: number, each: number, from: number, to: number) => {
    const length = count * (each + gap) - gap;
    const y = Math.min(to - length, Math.max(from, (h - length) / 2));
    return Array.from({ length: count }, (_, i) => rect(x, y + i * (each + gap), column, each));
  };
  const across = down(right, onRight, rightHeight, gap, prompt.y - gap);
  const level = seats === 2 && at(across, 0).y >= top + 24;
  const near = level
    ? [{ ...at(across, 0), x: left }]
    : down(left, onLeft, seats === 2 ? rightHeight : height, top, h - gap);
  const menu = rect(left, gap, 46, 46);
  const underMenu = seats === 2 ? rect(left + 4, top, column - 4, 22) : undefined;
  const heading = column > 215 ? rect(left + 110, gap, column - 110, 46) : underMenu;
  return {
    board,
    actions,
    prompt,
    menu,
    help: { ...menu, x: left + 52 },
    heading,
    panels: [...near.reverse(), ...across],
  };
}

/** Rivals above the board, the near seat below. */
function tall({ w, h }: Size, seats: number): Regions {
  const actions = rect(10, h - 56, w - 20, 48);
  const free = actions.y - 60;
  const side = Math.min(w - 8, free - 2 * 70 - 28);
  const tray = Math.min(132, (free - side - 28) / 2);
  const slack = (free - side - 2 * tray - 28) / 2;
  const board = around({ x: w / 2, y: 60 + slack + tray + 7 + side / 2 }, side);
  const rivals = rect(8, 60 + slack, w - 16, tray);
  return {
    board,
    actions,
    menu: rect(10, 8, 46, 46),
    help: rect(w - 56, 8, 46, 46),
    prompt: rect(58, 3, w - 116, 55),
    panels: [
      rect(8, board.y + side + 12, w - 16, tray),
      ...Array.from({ length: seats - 1 }, (_, i) => cell(rivals, seats - 1, 1, 5, i)),
    ],
  };
}

/** A tall tray has a large face on its top edge, and any other has it beside the name. */
function headOf(area: Rect, pad: number): SeatLayout {
  const { x, y, w, h } = area;
  if (h >= Math.max(112, w * 0.9)) {
    const [side, line] = [Math.min(128, h * 0.4 - 8), h < 200 ? 26 : 44];
    const head = faceOverLabel(rect(x + pad, y, w - 2 * pad, side + 2 + line), side, 2);
    return { ...head, panel: rect(x, y + side / 2, w, h - side / 2) };
  }
  const side = clamp(Math.min(h * 0.36, w * 0.28), 26, 76);
  return { panel: area, ...faceAndLabel(rect(x + pad - 2, y + (h < 100 ? 4 : pad - 3), w - 2 * pad + 2, side), side) };
}

function trayIn(area: Rect): Tray {
  const { x, y, w, h } = area;
  const pad = w < 170 || h < 100 ? 7 : 13;
  const head = headOf(area, pad);
  const { label } = head;
  const room = y + h - label.y - label.h;
  const pitch = Math.min(78, (w - pad) / 5);
  const countsBelow = pitch < 36 || room > 110;
  const size = Math.floor(clamp(Math.min(pitch * (countsBelow ? 0.76 : 0.64), room * 0.6), 14, 40));
  const foot = y + h - size * 0.66 - (countsBelow ? Math.min(size < 28 ? 18 : 30, room - size * 1.36) : pad - 3);
  const stacks = [-2, -1, 0, 1, 2].map((i) => ({ x: x + w / 2 + i * pitch - (countsBelow ? 0 : 3), y: foot }));
  return {
    ...head,
    stacks,
    size,
    countsBelow,
    headroom: Math.max(2, foot - size * 0.55 - label.y - label.h),
  };
}

/** The frame has the ranks on its left and the files beneath. On a phone its other two sides give way to the squares. */
function gridIn({ x, y, w }: Rect): Rect {
  const marked = Math.max(10, w * 0.027);
  const plain = w < 420 ? 2 : w * 0.017;
  return rect(x + marked, y + plain, w - marked - plain, w - marked - plain);
}

export function layout({ view, size, near, headed }: Scene<SkippityPosition>): SkippityLayout {
  const seats = view.captured.length;
  const { panels, ...regions } = (size.w > size.h * 1.15 ? wide : tall)(size, seats);
  const grid = gridIn(regions.board);
  const square = grid.w / view.board.length;
  const trays = panels.map((_, seat) => trayIn(at(panels, (seat - near + seats) % seats)));
  const whole = { ...regions, middle: regions.board, grid, square, seats: trays };
  return headed ? withHeading(whole, near) : whole;
}

export type Board = Pick<SkippityLayout, 'board' | 'grid' | 'square'>;

export const FILES = 'abcdefghij';

export function squareAt({ grid, square }: Board, name: string): Point {
  const [file, rank] = [FILES.indexOf(name.charAt(0)), Number(name.slice(1))];
  return { x: grid.x + (file + 0.5) * square, y: grid.y + grid.h - (rank - 0.5) * square };
}
