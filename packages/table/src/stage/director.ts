import { fit, type Size } from '../art/geometry.ts';
import { blend, type Sprite, settle } from '../art/sprite.ts';
import {
  type Clip,
  type Cue,
  type EventContext,
  type Layout,
  type Marks,
  NO_MARKS,
  type Parts,
  type Scene,
} from '../drawing.ts';
import type { Showing } from '../options.ts';
import type { FullTheme } from '../theme/full-theme.ts';
import { type CloseUp, revealing } from './close-up.ts';
import { createOverlay } from './overlay.ts';
import type { Stage } from './stage-type.ts';
import { isDeal, type Step, stepsTo } from './steps.ts';

/** What is on the table at this moment. During an animation its view is part of the way to the showing's. */
export interface Frame {
  readonly showing: Showing;
  readonly scene: Scene;
  readonly layout: Layout;
  readonly zoom: number;
  /** What is being animated: a deal, a move in the viewer's own turn that goes on, or any other move. */
  readonly motion: 'deal' | 'own' | 'other' | null;
}

/** All that the art and the layout depend on, besides the view. */
export interface RenderOptions {
  /** In CSS pixels. */
  readonly size: Size;
  readonly pixelRatio: number;
  readonly theme: FullTheme;
  /** The page's font size, as a multiple of 16 px. */
  readonly fontScale: number;
  readonly headed: boolean;
  readonly guided: boolean;
}

interface Surroundings {
  /** `time` multiplies every duration. If it is `calm`, nothing flies: each step appears, and is held for a moment. */
  pace(): { readonly time: number; readonly calm: boolean };
  onCue(cue: Cue, ms: number, signal: AbortSignal): void;
  onFrame(): void;
}

const GLIDE_MS = 130;
const CALM_MS = 350;
/** How much faster the rest of a turn goes once the player has hurried it. */
const HASTE = 5;

const nearOf = ({ near, seat }: Showing) => near ?? seat ?? 0;

/** Plays events on the stage. Whatever interrupts it, the scene is then set from the view. */
export function createDirector(parts: Parts, stage: Stage, around: Surroundings) {
  let box = { ...fit({ w: 1280, h: 720 }), headed: false, guided: false, large: false, hidden: true };
  let closeUp: CloseUp | undefined;
  let frame: Frame | null = null;
  let marks = NO_MARKS;
  const overlay = createOverlay(stage);
  const { draw } = overlay;
  let motion = new AbortController();
  /** The seat whose move is shown, and whether the player has hurried its turn. */
  let mover = { seat: -1, hurried: false };

  function interrupt(): AbortSignal {
    motion.abort();
    motion = new AbortController();
    return motion.signal;
  }

  function frameOf(showing: Showing, view: unknown, moving: Frame['motion']): Frame {
    const { seat = null, faceUp } = showing;
    const { zoom, hidden: _, ...room } = box;
    const scene = { ...room, view, viewer: seat, near: nearOf(showing), faceUp, closeUp };
    return { showing, scene, layout: parts.layout(scene), zoom, motion: moving };
  }

  const pictureOf = ({ scene, layout, showing }: Frame, lit: Marks) =>
    parts.picture(scene, layout, { ...lit, last: showing.last ?? null });

  function rest(showing: Showing) {
    interrupt();
    frame = frameOf(showing, showing.view, null);
    draw(pictureOf(frame, marks));
    around.onFrame();
  }

  function cueOf({ event }: Step, eventContext: EventContext): Cue | null {
    const cue = parts.sound(event, eventContext);
    return cue && { own: mover.seat === eventContext.viewer, ...cue };
  }

  async function play(clip: Clip, cue: Cue | null, to: readonly Sprite[], signal: AbortSignal) {
    const { time, calm } = around.pace();
    const stretch = time / (mover.hurried ? HASTE : 1);
    const ms = (calm ? Math.min(clip.ms, CALM_MS) : clip.ms) * stretch;
    const { effect } = clip;
    if (cue) around.onCue(cue, ms, signal);
    draw(calm ? to : clip.frame(0));
    const shown = ms > 0 && stage.run(ms, calm ? () => {} : (t) => draw(clip.frame(t)), signal);
    if (effect && !calm && !signal.aborted) void overlay.play(effect, effect.at * ms, effect.ms * stretch);
    await shown;
  }

  /** Moves a close-up to where an event takes place. Says whether it had to. */
  function follow({ event, after }: Step): boolean {
    const [{ board }, before] = [parts, closeUp];
    if (!board || !before) return false;
    closeUp = revealing(
      before,
      board.spotsOf(event).flatMap((spot) => board.squareOf(spot, after) ?? []),
    );
    return closeUp.x !== before.x || closeUp.y !== before.y;
  }

  async function animate(
    showing: Showing,
    steps: readonly Step[],
    moving: Frame['motion'],
    eventContext: EventContext,
  ) {
    const signal = interrupt();
    const picture = (view: unknown) => pictureOf(frameOf(showing, view, moving), NO_MARKS);
    try {
      for (const step of steps) {
        if (follow(step)) draw(picture(step.before));
        frame = frameOf(showing, step.after, moving);
        const to = pictureOf(frame, NO_MARKS);
        const context = { ...step, ...eventContext, layout: frame.layout, from: overlay.picture(), to, picture };
        const clip = parts.clip(step.event, context);
        around.onFrame();
        if (clip) await play(clip, cueOf(step, eventContext), to, signal);
        if (signal.aborted) return;
        draw(to);
      }
    } finally {
      if (!signal.aborted) {
        // It has run to its end, so its sounds may ring on.
        motion = new AbortController();
        rest(showing);
      }
    }
  }

  function finish() {
    if (frame?.motion) rest(frame.showing);
  }

  return {
    frame: () => frame,
    /** Ends any animation, and leaves the stage alone from then on. */
    stop() {
      interrupt();
      overlay.clear();
      frame = null;
    },
    /** Resolves when the view is on the table. `onSteps` is told first whether its events will be played. */
    async show(showing: Showing, onSteps: (follows: boolean) => void) {
      const previous = frame?.showing ?? null;
      const deal = isDeal(parts, showing);
      const turned = !deal && previous !== null && nearOf(previous) !== nearOf(showing);
      const steps = stepsTo(parts, showing, previous);
      onSteps(steps.length > 0);
      const jumps = steps.length === 0 && showing.view !== previous?.view;
      if (jumps || deal || turned) overlay.clear();
      if (steps.length === 0) return rest(showing);

      const seat = deal ? -1 : parts.turn(previous?.view);
      if (seat !== mover.seat || deal) mover = { seat, hurried: false };
      const eventContext = { moves: deal ? [] : (showing.last?.moves ?? []), viewer: previous?.seat ?? null };
      if (turned || box.hidden || around.pace().time === 0) {
        // There is time for one sound only: the last that matters.
        const cues = steps.flatMap((step) => cueOf(step, eventContext) ?? []);
        const cue = cues.findLast(({ faint }) => !faint) ?? cues.at(-1);
        if (cue) around.onCue(cue, 0, new AbortController().signal);
        return rest(showing);
      }
      finish();
      if (deal) draw([]);
      const goesOn = seat === showing.seat && parts.turn(showing.view) === seat;
      await animate(showing, steps, deal ? 'deal' : goesOn ? 'own' : 'other', eventContext);
    },
    /** Finishes the animation for an impatient player. The rest of another seat's turn then goes faster. */
    hurry() {
      if (frame?.motion === 'other') mover.hurried = true;
      overlay.clear();
      finish();
    },
    /** Paints everything afresh. An animation goes on only if nothing has to move. */
    applyRenderOptions({ size, pixelRatio, theme, fontScale, headed, guided }: RenderOptions) {
      const hidden = size.w === 0 || size.h === 0;
      const before = JSON.stringify(box);
      box = { ...(hidden ? box : fit(size, fontScale, theme.large)), headed, guided, large: theme.large, hidden };
      stage.reset(box.size, box.zoom * pixelRatio, theme);
      if (!frame || JSON.stringify(box) === before) return draw(overlay.picture());
      overlay.clear();
      rest(frame.showing);
    },
    /** Shows a part of the board, or all of it. */
    showCloseUp(next: CloseUp | undefined) {
      if (JSON.stringify(next) === JSON.stringify(closeUp)) return;
      closeUp = next;
      overlay.clear();
      if (frame) rest(frame.showing);
    },
    /** Changes the highlights, gliding to them. */
    mark(next: Marks) {
      marks = next;
      if (!frame || frame.motion) return;
      const signal = interrupt();
      const to = pictureOf(frame, marks);
      const { time, calm } = around.pace();
      if (marks.drag || calm || time === 0) return draw(to);
      const glide = blend(overlay.picture(), to);
      void stage.run(GLIDE_MS, (t) => draw(glide(settle(t))), signal);
    },
  };
}
