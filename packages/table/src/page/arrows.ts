import { centre, distance, type Point } from '../art/geometry.ts';
import type { Spot, Way } from '../drawing.ts';
import { makeSvg, whenChanged } from './dom.ts';

/** The spots of a plan's first move, and of those that carry on from where it landed. */
function legs(spots: readonly Spot[], plan: readonly (Way | null)[]): [Spot, Spot][] {
  const found: [Spot, Spot][] = [];
  for (const way of plan) {
    if (!way) break;
    const { source, target } = way;
    const landed = found.at(-1)?.[1];
    const from = landed ? landed.target === source && landed : spots.find((spot) => spot.source === source);
    const to = spots.find((spot) => spot.target === target);
    if (!from || !to) break;
    found.push([from, to]);
  }
  return found;
}

/** A bowed line that stops short of both centres, and its head. */
function arrow(from: Point, to: Point, clearance: number): string {
  const length = distance(from, to);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const bow = Math.min(40, length * 0.28) * (dx < 0 ? -1 : 1);
  const bend = { x: (from.x + to.x) / 2 + dy * bow, y: (from.y + to.y) / 2 - dx * bow };
  const towardsBend = (point: Point, far: number, turn = 0) => {
    const angle = Math.atan2(bend.y - point.y, bend.x - point.x) + turn;
    return { x: point.x + Math.cos(angle) * far, y: point.y + Math.sin(angle) * far };
  };
  const [start, tip] = [
    towardsBend(from, clearance),
    towardsBend(to, length > clearance * 8 ? clearance * 1.5 : clearance * 0.4),
  ];
  const barb = Math.min(15, length * 0.16);
  const xy = ({ x, y }: Point) => `${x} ${y}`;
  return `M${xy(start)}Q${xy(bend)} ${xy(tip)}M${xy(towardsBend(tip, barb, 0.6))}L${xy(tip)}L${xy(towardsBend(tip, barb, -0.6))}`;
}

/** Shows a plan on the table: a hint, a step of a lesson, or the expert's turn in a review. */
export function createArrows(holder: HTMLElement) {
  const draw = whenChanged(({ path, from, to }: { path: string; from?: string; to?: string }) => {
    holder.replaceChildren(...(path ? [makeSvg('arrows', [path, path], { 'data-from': from, 'data-to': to })] : []));
  });
  return (spots: readonly Spot[], plan: readonly (Way | null)[]) => {
    const found = legs(spots, plan);
    const path = found.map(([from, to]) => arrow(centre(from.rect), centre(to.rect), from.rect.w * 0.3)).join('');
    draw({ path, from: found[0]?.[0].id, to: found[0]?.[1].id });
  };
}
