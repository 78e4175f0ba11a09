import type { Update } from '@skiptable/machines';
import { observable } from '../observable.ts';
import { play } from '../sound/synth.ts';
import { fit, type Size } from './geometry.ts';
import { FONT } from './paint.ts';
import { blend, type Sprite, settle } from './sprite.ts';
import type { Stage } from './stage.ts';
import type { Layout, Marks, Scene, TableGame } from './table-game.ts';

/** An update, with what it takes to draw it. */
export interface Showing {
  readonly ui: TableGame;
  readonly update: Pick<Update, 'cause' | 'seat' | 'view' | 'events' | 'last'>;
  readonly near: number;
  readonly faceUp?: boolean;
}

/** What is on the table at this moment. During an animation its view is part of the way to the update's. */
export interface Frame {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly zoom: number;
}

export interface Pace {
  /** Multiplies every duration; 0 shows each move at once. */
  readonly time: number;
  /** Nothing flies: each step appears, and is held for a moment. */
  readonly calm: boolean;
}

export const NO_MARKS: Marks = { movable: new Set(), targets: new Set(), picked: null, drag: null, trail: [] };

const GLIDE_MS = 130;

async function loadStage(): Promise<Stage> {
  const font = document.fonts.load(`900 16px ${FONT}`).catch(() => {});
  const [{ createStage }] = await Promise.all([import('./stage.ts'), font]);
  return createStage();
}

/** Plays events on the stage. Whatever interrupts it, the scene is then set from the view. */
export class Director {
  readonly frame = observable<Frame | null>(null);
  readonly #readPace: () => Pace;
  #loading: Promise<Stage> | null = null;
  #stage: Stage | null = null;
  #box = { ...fit({ w: 1280, h: 720 }), ratio: 1 };
  #showing: Showing | null = null;
  #marks = NO_MARKS;
  #drawn: readonly Sprite[] = [];
  #motion = new AbortController();
  #animating = false;
  #onMeasured = () => {};
  /** Pending while the table is off the screen, and its size unknown. */
  #measured: Promise<void> | null = null;

  constructor(readPace: () => Pace) {
    this.#readPace = readPace;
    this.leaveScreen();
  }

  get pace() {
    return this.#readPace();
  }

  /** Fetches Phaser, once. */
  load(): Promise<Stage> {
    this.#loading ??= loadStage().then((stage) => {
      this.#stage = stage;
      stage.reset(this.#box.size, this.#box.ratio);
      stage.draw(this.#drawn);
      return stage;
    });
    return this.#loading;
  }

  leaveScreen() {
    this.#measured ??= new Promise((resolve) => {
      this.#onMeasured = resolve;
    });
  }

  resize(real: Size, pixelRatio: number) {
    this.#measured = null;
    this.#onMeasured();
    if (real.w === 0 || real.h === 0) return;
    const { size, zoom } = fit(real);
    const ratio = zoom * pixelRatio;
    const old = this.#box;
    if (size.w === old.size.w && size.h === old.size.h && ratio === old.ratio) return;
    this.#box = { size, zoom, ratio };
    this.#stage?.reset(size, ratio);
    if (this.#showing) this.show(this.#showing);
  }

  /** Takes everything off the table, and frees its textures. */
  clear() {
    this.#interrupt();
    this.#showing = null;
    this.frame.set(null);
    this.#stage?.reset(this.#box.size, this.#box.ratio);
    this.#draw([]);
  }

  /** Sets the scene from the view. */
  show(showing: Showing) {
    this.#interrupt();
    this.#showing = showing;
    this.#publish(showing, showing.update.view);
    this.#draw(this.#picture(showing, showing.update.view, this.#marks));
  }

  /** Sets the scene from the view, unless it is set already. */
  settle(showing: Showing) {
    if (this.#animating || this.#showing?.update !== showing.update) this.show(showing);
  }

  /** Changes the highlights, gliding to them. */
  mark(marks: Marks) {
    this.#marks = marks;
    const showing = this.#showing;
    if (!showing || this.#animating) return;
    const signal = this.#interrupt();
    const [from, to] = [this.#drawn, this.#picture(showing, showing.update.view, marks)];
    if (marks.drag || !this.#stage || this.pace.calm || this.pace.time === 0) return this.#draw(to);
    void this.#stage.run(GLIDE_MS, (t) => this.#draw(blend(from, to, settle(t))), signal);
  }

  /** Plays an update's events, each `haste` times faster than the pace, and ends on its view. */
  async animate(showing: Showing, cancel: AbortSignal, haste = 1) {
    // A match is dealt before its screen is up. The first measurement would count as a resize, and end the deal.
    if (this.#measured) await this.#measured;
    if (cancel.aborted) return;
    const { ui, update } = showing;
    const previous = this.#showing;
    const follows = update.cause === 'deal' || (update.cause === 'move' && previous?.near === showing.near);
    const cueOf = (event: unknown) => ui.sound(event, update.last?.moves.length ?? 0);
    if (!follows || update.events.length === 0 || this.pace.time === 0) {
      // There is time for one sound only: the last that matters.
      const cues = follows ? update.events.flatMap((event) => cueOf(event) ?? []) : [];
      play(cues.findLast(({ faint }) => !faint) ?? cues.at(-1), 0, cancel);
      return this.show(showing);
    }

    const signal = this.#interrupt();
    cancel.addEventListener('abort', () => signal.aborted || this.show(showing));
    this.#showing = showing;
    this.#animating = true;
    let view = update.cause === 'deal' ? ui.applyEvent(update.view, update.events[0]) : previous?.update.view;
    this.#publish(showing, view);
    if (update.cause === 'deal') this.#draw([]);
    try {
      const stage = this.#stage ?? (await this.load());
      const picture = (shown: unknown) => this.#picture(showing, shown, NO_MARKS);
      for (const event of update.events) {
        if (signal.aborted) return;
        const [before, after] = [view, ui.applyEvent(view, event)];
        const { layout } = this.#publish(showing, after);
        const to = picture(after);
        const clip = ui.clip(event, { before, after, layout, from: this.#drawn, to, picture });
        view = after;
        if (clip) {
          const { time, calm } = this.pace;
          const ms = ((calm ? Math.min(clip.ms, 350) : clip.ms) * time) / haste;
          play(cueOf(event), ms, signal);
          this.#draw(calm ? to : clip.frame(0));
          await stage.run(ms, (t) => calm || this.#draw(clip.frame(t)), signal);
        }
        if (!signal.aborted) this.#draw(to);
      }
    } finally {
      if (!signal.aborted) this.show(showing);
    }
  }

  #interrupt(): AbortSignal {
    this.#animating = false;
    this.#motion.abort();
    this.#motion = new AbortController();
    return this.#motion.signal;
  }

  #frameOf({ ui, update, near, faceUp }: Showing, view: unknown): Frame {
    const scene = { view, size: this.#box.size, viewer: update.seat, near, faceUp };
    return { scene, layout: ui.layout(scene), zoom: this.#box.zoom };
  }

  #publish(showing: Showing, view: unknown): Frame {
    const frame = this.#frameOf(showing, view);
    this.frame.set(frame);
    return frame;
  }

  #picture(showing: Showing, view: unknown, marks: Marks) {
    const { scene, layout } = this.#frameOf(showing, view);
    return showing.ui.picture(scene, layout, { ...marks, trail: showing.update.last?.moves ?? [] });
  }

  #draw(picture: readonly Sprite[]) {
    this.#drawn = picture;
    this.#stage?.draw(picture);
  }
}
