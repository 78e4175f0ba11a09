import type { SkippityPosition } from '@skiptable/engine/skippity';
import { around, cell, centre, inset, type Rect, rect } from '../../art/geometry.ts';
import type { Scene } from '../../drawing.ts';
import { BUTTON, clockwise, cutLeft, cutTop, NOWHERE, usableArea } from '../../shared-screen/areas.ts';
import { menuAndActions, screenScaleOf, topBar, unitOf } from '../../shared-screen/screen.ts';
import { boardIn, type SkippityLayout } from '../layout.ts';
import { screenTray } from './screen-tray.ts';

/** The board's shadow lies under its lower edge. */
const SHADOW = 4;

/** Panels of one height down the middle of a column. */
function down(column: Rect, count: number, height: number, gap: number): Rect[] {
  const used = around(centre(column), column.w, count * (height + gap) - gap);
  return Array.from({ length: count }, (_, i) => cell(used, 1, count, gap, i));
}

/** A television: the board in the middle, and on each side some words over one or two seats. */
function wide(area: Rect, count: number, unit: number) {
  const gap = 14 * unit;
  const side = Math.min(area.h - SHADOW, area.w - 2 * (170 + gap));
  const width = Math.min(380, (area.w - side) / 2 - gap);
  const board = around({ ...centre(area), y: centre(area).y - SHADOW / 2 }, side);
  const wordsHeight = BUTTON + Math.max(32, 56 * unit);
  const [words, left] = cutTop(rect(board.x - gap - width, area.y, width, area.h), wordsHeight, gap / 2);
  const [prompt, right] = cutTop(rect(board.x + side + gap, area.y, width, area.h), wordsHeight, gap / 2);
  const height = count > 2 ? (left.h - gap) / 2 : Math.min(left.h, width * 1.35);
  const onLeft = down(left, Math.floor(count / 2), height, gap);
  const onRight = down(right, Math.ceil(count / 2), height, gap);
  const [row, heading] = cutTop(inset(words, 6 * unit, 0), BUTTON, 3);
  const panels = [...onLeft.slice(0, 1), ...onRight, ...onLeft.slice(1)];
  return { ...menuAndActions(row), heading, prompt, board, panels };
}

/** A tablet on its side: the board, and all else down one column. */
function beside(area: Rect, count: number, unit: number) {
  const gap = 8 * unit;
  const side = Math.min(area.h - SHADOW, area.w * 0.73);
  const [left, column] = cutLeft(area, side, 14 * unit);
  const [row, belowMenu] = cutTop(column, BUTTON);
  const [heading, belowHeading] = cutTop(belowMenu, 46 * unit, 4);
  const [seats, prompt] = cutTop(belowHeading, belowHeading.h - 62 * unit, 6);
  const board = inset(left, 0, (left.h - side) / 2);
  const panels = down(seats, count, (seats.h + gap) / count - gap, gap);
  return { ...menuAndActions(row), heading, prompt, board, panels };
}

/** Upright: two seats above the board, and any others below it. */
function tall(area: Rect, count: number, unit: number) {
  const { rest, ...bar } = topBar(area, unit);
  const [rows, gap] = [Math.ceil(count / 2), 8];
  const side = Math.min(rest.w, rest.h - SHADOW - rows * (gap + 135 * unit));
  const height = Math.min(rest.w * 0.45, (rest.h - SHADOW - side) / rows - gap);
  const top = rest.y + (rest.h - SHADOW - side - rows * (height + gap)) / 2;
  const board = rect(centre(rest).x - side / 2, top + height + gap, side, side);
  const lines = [top, board.y + side + SHADOW + gap].map((y) => rect(rest.x, y, rest.w, height));
  return { ...bar, board, panels: clockwise(lines.slice(0, rows), count, gap) };
}

/** The first seat is at the top whoever watches, and the others follow clockwise. */
export function screenLayout(scene: Scene<SkippityPosition>): SkippityLayout {
  const { view, size } = scene;
  const [shape, unit] = [size.w / size.h, unitOf(size)];
  const arrange = shape <= 1.1 ? tall : shape < 1.58 ? beside : wide;
  const { board, panels, ...words } = arrange(usableArea(size), view.captured.length, unit);
  return {
    ...words,
    ...boardIn(board, scene),
    help: NOWHERE,
    screenScale: screenScaleOf(size),
    seats: panels.map((panel) => screenTray(panel, unit)),
  };
}
