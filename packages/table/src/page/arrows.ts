import { type Arrow, type Badge, lanes } from '../art/arrow.ts';
import type { Point, Rect } from '../art/geometry.ts';
import type { Layout, Parts, Scene } from '../drawing.ts';
import type { TableSettings } from '../options.ts';
import { makeShape, makeSvg, whenChanged } from './dom.ts';

type Turns = Pick<TableSettings, 'arrows' | 'playedArrows'>;

/** The arrows of the turn that is pointed out, and of the one that was played. */
export function arrowsOf(parts: Parts, scene: Scene, layout: Layout, { arrows, playedArrows }: Turns) {
  const [first, second] = lanes();
  const waysOf = (moves: Turns['arrows']) => (moves ?? []).flatMap((move) => parts.readMove(move) ?? []);
  return {
    shown: parts.arrows(scene, layout, waysOf(arrows), first),
    played: parts.arrows(scene, layout, waysOf(playedArrows), second),
  };
}

const xy = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** From the tip backwards, so that the dashes of lines that join fall together. */
const line = ({ curve: [tail, one, other, tip] }: Arrow) => `M${xy(tip)}C${xy(other)} ${xy(one)} ${xy(tail)}`;

function head({ curve: [, , before, tip], badge }: Arrow): string {
  const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
  const corner = (turn: number, far: number) =>
    xy({
      x: tip.x + Math.cos(angle + turn) * far * badge.radius,
      y: tip.y + Math.sin(angle + turn) * far * badge.radius,
    });
  return `M${corner(0, -0.5)}L${corner(0.62, 0.85)}L${corner(-0.62, 0.85)}Z`;
}

function drawLines(group: Element, arrows: readonly Arrow[]) {
  // Every dark edge comes before every fill, so that lines which join have one outline.
  for (const layer of ['edge', 'fill']) {
    arrows.forEach((arrow, step) => {
      makeShape('path', group, { class: `${layer} ${step === 0 ? 'first' : 'later'}`, d: line(arrow) });
      makeShape('path', group, { class: `${layer} head`, d: head(arrow) });
    });
  }
}

function drawBadge(group: Element, { x, y, radius }: Badge, text: string, kind: string, round: boolean) {
  const badge = makeShape('g', group, { class: kind, transform: `translate(${xy({ x, y })})` });
  const half = round ? radius : radius * 0.92;
  makeShape('rect', badge, { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: round ? half : 3 });
  const size = radius * ([1.45, 1.2][text.length - 1] ?? 0.9);
  makeShape('text', badge, { y: size * 0.36, 'font-size': size }).textContent = text;
}

/** A mask that lets a label be read through the lines that cross it. */
function fadeOver(svg: Element, labels: readonly Rect[]): string {
  // Several tables may share a page.
  const id = `skip-table-${Math.random().toString(36).slice(2)}`;
  const mask = makeShape('mask', svg, { id, maskUnits: 'userSpaceOnUse' });
  makeShape('rect', mask, { width: '100%', height: '100%', fill: '#fff' });
  for (const { x, y, w, h } of labels) makeShape('rect', mask, { x, y, width: w, height: h, rx: 4, fill: '#333' });
  return `url(#${id})`;
}

/** Shows turns on the table: a hint, a step of a guided game, or a turn that was played beside a better one. */
export function createArrows(holder: HTMLElement) {
  return whenChanged(({ shown, played, labels }: ReturnType<typeof arrowsOf> & { labels: readonly Rect[] }) => {
    holder.replaceChildren();
    if (shown.length + played.length === 0) return;
    const svg = makeSvg('arrows', [], { 'data-from': shown[0]?.from, 'data-to': shown[0]?.to });
    const numbered = shown.length > 1 || played.length > 1;
    const turns = Object.entries({ played, shown });
    const mask = fadeOver(svg, labels);
    for (const [name, arrows] of turns) drawLines(makeShape('g', svg, { class: name, mask }), arrows);
    for (const [name, arrows] of turns) {
      const group = makeShape('g', svg, { class: name });
      arrows.forEach(({ badge, choice }, step) => {
        if (numbered) drawBadge(group, badge, String(step + 1), 'step', name === 'shown');
        if (choice) drawBadge(group, choice.at, choice.text, 'choice', name === 'shown');
      });
    }
    holder.append(svg);
  });
}
