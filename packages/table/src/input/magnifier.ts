import type { Point } from '../art/geometry.ts';
import type { Parts } from '../drawing.ts';
import type { TableSettings } from '../options.ts';
import { whenChanged } from '../page/dom.ts';
import { type CloseUp, closeUpOf, panned, revealing } from '../stage/close-up.ts';
import type { Frame } from '../stage/director.ts';
import type { ControlsState } from './controls.ts';

/** Wide enough for a skipper and all of its landings. */
const SPAN = 5;
/** A board whose squares are this many CSS pixels wide needs no magnifier. */
const WIDE_ENOUGH = 64;

interface Surroundings {
  frame(): Frame | null;
  settings(): TableSettings;
  show(closeUp: CloseUp | undefined): void;
}

/** Decides which part of a board is shown: all of it, the host's close-up, or what the player has magnified. */
export function createMagnifier({ board }: Parts, table: Surroundings) {
  const view = () => table.frame()?.showing.view;
  const size = () => board?.size(view()) ?? 0;
  const squaresOf = (spots: readonly string[]) => spots.flatMap((spot) => board?.squareOf(spot, view()) ?? []);

  /** What the player has magnified, if anything. */
  function own() {
    const closeUp = table.frame()?.scene.closeUp;
    return closeUp?.pans ? closeUp : undefined;
  }

  function isOffered() {
    const [frame, { print, closeUp }] = [table.frame(), table.settings()];
    if (!board || !frame?.showing.legal || print !== 'large' || closeUp?.length) return false;
    return (frame.layout.middle.w * frame.zoom) / size() < WIDE_ENOUGH;
  }

  const obeyHost = whenChanged(({ squares, wide }: { squares: Point[]; wide: number }) =>
    table.show(squares.length > 0 ? closeUpOf(squares, wide) : undefined),
  );

  const reveal = whenChanged((spots: readonly string[]) => {
    const closeUp = own();
    if (closeUp) table.show(revealing(closeUp, squaresOf(spots)));
  });

  /** The position in which something to move was last brought into sight. After that the player may look anywhere. */
  let seen: unknown;

  /** The moves that the player must see now: those of what is picked, a hint, or else any, if none is in sight. */
  function wanted({ turn, spots }: ControlsState) {
    if (!turn || !own()) return [];
    const { ways, picked } = turn;
    const isLost = seen !== view() && !ways.some(({ source }) => spots.some(({ id }) => id === source));
    seen = view();
    const choices = [
      ways.filter(({ source }) => source === picked?.id),
      ways.filter(({ move }) => move === table.settings().arrows?.[0]),
      isLost ? ways.slice(0, 1) : [],
    ];
    return choices.find(({ length }) => length > 0) ?? [];
  }

  return {
    isOffered,
    isOn: () => own() !== undefined,
    toggle() {
      const corner = Math.floor((size() - SPAN) / 2);
      seen = undefined;
      table.show(own() ? undefined : { x: corner, y: corner, span: SPAN, pans: true });
    },
    /** Whether there is more of the board that way. */
    canPan(by: Point) {
      const closeUp = own();
      return closeUp !== undefined && JSON.stringify(panned(closeUp, by, size())) !== JSON.stringify(closeUp);
    },
    pan(by: Point) {
      const closeUp = own();
      if (closeUp) table.show(panned(closeUp, by, size()));
    },
    /** Call it after each change of the table. */
    follow(state: ControlsState) {
      if (!board) return;
      obeyHost({ squares: squaresOf(table.settings().closeUp ?? []), wide: size() });
      if (own() && !isOffered()) table.show(undefined);
      if (!state.marks.drag) reveal(wanted(state).flatMap(({ source, target }) => [target, source]));
    },
  };
}

export type Magnifier = ReturnType<typeof createMagnifier>;
