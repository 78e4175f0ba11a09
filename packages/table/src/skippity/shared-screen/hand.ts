import type { SkippityPosition } from '@skiptable/engine/skippity';
import { centre, inset, type Rect, rect } from '../../art/geometry.ts';
import type { Scene } from '../../drawing.ts';
import { BUTTON, cutLeft, cutTop, HIDDEN_SEAT, NOWHERE, usableArea } from '../../shared-screen/areas.ts';
import { uprightBars } from '../../shared-screen/hand.ts';
import { boardIn, type SkippityLayout, type Tray, trayIn } from '../layout.ts';

/** The board from edge to edge, and the stacks under it. */
function upright(scene: Scene) {
  const { rest, ...bars } = uprightBars(scene);
  const side = Math.min(scene.size.w - 4, rest.h - 70 - 12);
  const height = Math.min(190, rest.h - side - 12);
  const top = rest.y + (rest.h - side - 12 - height) / 2;
  const board = rect((scene.size.w - side) / 2, top, side, side);
  return { ...bars, board, panel: rect(rest.x, top + side + 12, rest.w, height) };
}

/** The board from top to bottom, and all else in a column beside it. */
function flat({ size }: Scene) {
  const area = usableArea(size);
  const side = Math.min(area.h - 4, area.w - 230);
  const width = Math.min(420, area.w - side - 12);
  const [left, column] = cutLeft(inset(area, (area.w - side - 12 - width) / 2, 0), side, 12);
  const [head, below] = cutTop(column, Math.max(70, column.h * 0.2), 4);
  const [, prompt] = head.h > 130 ? cutTop(head, BUTTON, 4) : cutLeft(head, BUTTON, 6);
  const [room, actions] = cutTop(below, below.h - 108, 8);
  return {
    menu: rect(head.x, head.y, BUTTON, BUTTON),
    help: NOWHERE,
    prompt,
    actions,
    board: inset({ ...left, h: left.h - 4 }, 0, (left.h - 4 - side) / 2),
    panel: inset(room, 0, Math.max(0, room.h - 240) / 2),
  };
}

/** A rival's stacks lie beyond the top edge, so that what the rival captures flies out that way. */
function rivalAbove(board: Rect, own: Tray): Tray {
  const foot = { x: centre(board).x, y: -2 * own.size };
  return { ...HIDDEN_SEAT, stacks: own.stacks.map(() => foot), size: own.size, headroom: 0, countsBelow: false };
}

export function handLayout(scene: Scene<SkippityPosition>): SkippityLayout {
  const { view, size, near } = scene;
  const { board, panel, ...bars } = (size.w > size.h * 1.15 ? flat : upright)(scene);
  const own = trayIn(panel);
  const seats = view.captured.map((_, seat) => (seat === near ? own : rivalAbove(board, own)));
  return { ...bars, ...boardIn(board, scene), seats };
}
