import type { SkippityPosition } from '@skiptable/engine/skippity';
import { around, at, cell, centre, clamp, inset, type Point, type Rect, rect } from '../art/geometry.ts';
import type { Layout, Scene, SeatLayout } from '../drawing.ts';
import { bars, faceAndLabel, faceOverLabel, withHeading } from '../layout.ts';
import type { CloseUp } from '../stage/close-up.ts';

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
  /** How many files lie to the left of those that are shown, and how many ranks below. */
  readonly hidden: Point;
  readonly closeUp: CloseUp | undefined;
  readonly seats: readonly Tray[];
}

interface Regions extends Omit<Layout, 'seats' | 'middle'> {
  readonly board: Rect;
  /** Clockwise from the near seat. */
  readonly panels: readonly Rect[];
}

/** Board in the middle, trays on both sides. */
function wide({ size: { w, h }, guided }: Scene, seats: number): Regions {
  const gap = h < 480 ? 6 : 20;
  const side = Math.min(h - 2 * gap - 4, w - 2 * (Math.max(136, w * 0.17) + 2 * gap));
  const board = around({ x: w / 2, y: h / 2 - 2 }, side);
  const column = Math.min(280, board.x - 2 * gap);
  const [left, right] = [board.x - gap - column, board.x + side + gap];
  const actions = rect(right, h - gap - 100, column, 100);
  const promptHeight = (h < 480 ? 62 : 84) + (seats < 4 ? 36 : 0) + (guided ? h * 0.08 : 0);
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

/** A tablet on its side: the board as tall as the table, and all else down one column. */
function beside({ size: { w, h }, guided }: Scene, seats: number): Regions {
  const gap = w < 800 ? 6 : 18;
  const side = Math.min(h - 2 * gap - 6, w - 3 * gap - Math.max(176, w * 0.24));
  const board = rect(gap + 2, (h - side) / 2 - 2, side, side);
  const x = board.x + side + gap;
  const column = w - x - gap - 2;
  const actions = rect(x, h - gap - 100, column, 100);
  const promptHeight = h * (guided ? 0.22 : 0.11);
  const prompt = rect(x, actions.y - promptHeight - 4, column, promptHeight);
  const trays = rect(x, gap + 54, column, prompt.y - gap - 60);
  const down = Array.from({ length: seats }, (_, i) => cell(trays, 1, seats, 6, i));
  return {
    board,
    actions,
    prompt,
    menu: rect(x, gap, 46, 46),
    help: rect(x + 52, gap, 46, 46),
    heading: column > 215 ? rect(x + 106, gap, column - 106, 46) : undefined,
    panels: [...down.slice(-1), ...down.slice(0, -1)],
  };
}

/** Rivals above the board, the near seat below. */
function tall(scene: Scene, seats: number): Regions {
  const { w } = scene.size;
  const { top, ...frame } = bars(scene);
  const free = frame.actions.y - top;
  const side = Math.min(w - 8, free - 2 * 70 - 28);
  const tray = Math.min(132, (free - side - 28) / 2);
  const slack = (free - side - 2 * tray - 28) / 2;
  const board = around({ x: w / 2, y: top + slack + tray + 7 + side / 2 }, side);
  const rivals = rect(8, top + slack, w - 16, tray);
  return {
    ...frame,
    board,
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

export function trayIn(area: Rect): Tray {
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
    score: rect(x, label.y + label.h, w, room),
    stacks,
    size,
    countsBelow,
    headroom: Math.max(2, foot - size * 0.55 - label.y - label.h),
  };
}

/** The frame has the ranks on its left and the files beneath. On a phone its other two sides give way to the squares. */
function gridIn({ x, y, w }: Rect, large: boolean): Rect {
  const marked = Math.max(large && w > 350 ? 15 : 10, w * 0.027);
  const plain = w < 420 ? 2 : w * 0.017;
  return rect(x + marked, y + plain, w - marked - plain, w - marked - plain);
}

/** The frame of a magnified board, and the arrows on it, which reach further in than they show. */
const [FRAME, PAN] = [28, 44];

function pansRound(board: Rect): Layout['pans'] {
  const [{ x, y }, far, length] = [centre(board), (board.w - PAN) / 2, Math.max(PAN, (board.w - 2 * FRAME) / 5)];
  return {
    up: around({ x, y: y - far }, length, PAN),
    down: around({ x, y: y + far }, length, PAN),
    left: around({ x: x - far, y }, PAN, length),
    right: around({ x: x + far, y }, PAN, length),
  };
}

/** The squares of a board that lies in this rectangle. */
export function boardIn(board: Rect, { view, closeUp, large = false }: Scene<SkippityPosition>) {
  const count = view.board.length;
  const grid = closeUp ? inset(board, closeUp.pans ? FRAME : board.w * 0.02) : gridIn(board, large);
  return {
    board,
    middle: board,
    grid,
    square: grid.w / (closeUp?.span ?? count),
    closeUp,
    hidden: closeUp ? { x: closeUp.x, y: count - closeUp.y - closeUp.span } : { x: 0, y: 0 },
    pans: closeUp?.pans ? pansRound(board) : undefined,
  };
}

export function layout(scene: Scene<SkippityPosition>): SkippityLayout {
  const { view, size, near, headed } = scene;
  const [seats, shape] = [view.captured.length, size.w / size.h];
  const { panels, ...regions } = (shape <= 1.15 ? tall : shape < 1.55 && size.h >= 480 ? beside : wide)(scene, seats);
  const whole = {
    ...regions,
    ...boardIn(regions.board, scene),
    seats: panels.map((_, seat) => trayIn(at(panels, (seat - near + seats) % seats))),
  };
  return headed ? withHeading(whole, near) : whole;
}

export type Board = Pick<SkippityLayout, 'board' | 'grid' | 'square' | 'hidden' | 'closeUp'>;

export const FILES = 'abcdefghij';

export function squareAt({ grid, square, hidden }: Board, name: string): Point {
  const [file, rank] = [FILES.indexOf(name.charAt(0)) - hidden.x, Number(name.slice(1)) - hidden.y];
  return { x: grid.x + (file + 0.5) * square, y: grid.y + grid.h - (rank - 0.5) * square };
}
