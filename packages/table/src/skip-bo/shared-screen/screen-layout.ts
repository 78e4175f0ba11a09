import type { SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at, cell, centre, inset, type Rect, rect, type Size } from '../../art/geometry.ts';
import type { Scene } from '../../drawing.ts';
import { BUTTON, clockwise, cutLeft, cutTop, NOWHERE, usableArea } from '../../shared-screen/areas.ts';
import { menuAndActions, screenScaleOf, topBar, unitOf } from '../../shared-screen/screen.ts';
import { TALL } from '../art.ts';
import type { SkipBoLayout } from '../layout.ts';
import { four } from '../places.ts';
import { screenSeat } from './screen-seat.ts';

/** The draw pile and the building piles together, in the widths of a building pile. */
const MIDDLE_WIDTHS = 5.6;

/** The seats' panels in `rows`, and the `band` across the table that they leave for the building piles. */
function seatsAndBand(area: Rect, count: number, rows: number, bandHeight: number, gap: number) {
  const all = Array.from({ length: rows }, (_, i) => cell({ ...area, h: area.h - bandHeight - gap }, 1, rows, gap, i));
  const above = Math.ceil(rows / 2);
  const { y, h } = at(all, above - 1);
  const parted = all.map((row, i) => (i < above ? row : { ...row, y: row.y + bandHeight + gap }));
  return { panels: clockwise(parted, count, gap), band: rect(area.x, y + h + gap, area.w, bandHeight) };
}

/** Two rows of seats on a television: the words stand on both sides of the building piles. */
function wide(size: Size, count: number, teams: number) {
  const [area, unit] = [usableArea(size), unitOf(size)];
  const { panels, band } = seatsAndBand(area, count, 2, area.h * 0.29, 14 * unit);
  const [left, others] = cutLeft(band, band.w * 0.16, 8);
  const [middle, right] = cutLeft(others, others.w - Math.max(180, band.w * 0.21), 8);
  const [prompt, corner] = cutTop(right, right.h - BUTTON - 4, 4);
  const raceHeight = teams * Math.max(16, 30 * unit);
  const words = inset(left, 10 * unit, Math.max(0, left.h - raceHeight - 100 * unit) / 2);
  const [heading, race] = cutTop(words, words.h - raceHeight);
  return { panels, middle, prompt, heading, race: teams ? race : undefined, ...menuAndActions(corner) };
}

/** Two seats, or a screen that is not wide: the words run along the top, and the building piles have the whole width. */
function underBar(size: Size, count: number, teams: number) {
  const unit = unitOf(size);
  const { rest, ...bar } = topBar(usableArea(size), unit);
  const [race, area] = cutTop(rest, teams ? 26 : 0, teams ? 4 : 0);
  const rows = size.w > size.h ? Math.min(2, count - 1) : Math.max(2, Math.ceil(count / 2));
  const height = Math.min((area.w / MIDDLE_WIDTHS) * (TALL + 0.3), area.h * (rows > 1 ? 0.56 / rows : 0.46));
  const { panels, band } = seatsAndBand(area, count, rows, height, 12 * unit);
  return { ...bar, panels, middle: band, race: teams ? race : undefined };
}

/** The first seat is at the top left whoever watches, and the others follow clockwise. */
export function screenLayout({ view, size, near, large = false }: Scene<SkipBoPosition>): SkipBoLayout {
  const count = view.players.length;
  const arrange = count > 2 && size.w >= size.h * 1.5 ? wide : underBar;
  const { panels, ...regions } = arrange(size, count, view.partners ? count / 2 : 0);
  const { middle } = regions;
  const w = Math.floor(Math.min(middle.w / MIDDLE_WIDTHS, middle.h / (TALL + 0.06)));
  const { x, y } = centre(middle);
  return {
    ...regions,
    near,
    help: NOWHERE,
    screenScale: screenScaleOf(size),
    draw: { x: x - w * 2.32, y, w: Math.floor(w * 0.8) },
    builds: four(x - w * 1.14, y, w, w * 1.12),
    seats: panels.map((panel) => screenSeat(panel, w * 0.85, unitOf(size), large)),
  };
}
