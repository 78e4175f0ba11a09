import { directionOf } from '@skiptable/engine';
import { clamp } from './art/geometry.ts';
import { checkMount, checkSettings, checkShowing } from './check.ts';
import { createControls } from './input/controls.ts';
import { createMagnifier } from './input/magnifier.ts';
import type { MountOptions, Showing, TableSettings } from './options.ts';
import { createAnnouncer } from './page/announcer.ts';
import { make, whenChanged } from './page/dom.ts';
import { leastType } from './page/fit-text.ts';
import { createFontLoader } from './page/fonts.ts';
import type { SlotName } from './page/hud.ts';
import { createLook, watchPageColours } from './page/look.ts';
import { watchSize } from './page/measure.ts';
import { createPage } from './page/page.ts';
import { adoptStyle } from './page/style.ts';
import { createWarning } from './page/warning.ts';
import { createPresses } from './presses/presses.ts';
import { createDirector } from './stage/director.ts';
import { createTranslator } from './words.ts';

/** A table in a page. Its functions need no `this`, and do nothing once it is destroyed. */
export interface MountedTable<View = unknown, Event = unknown> {
  /** Animates the events, then shows the view, and resolves. A later call, or a press, finishes it at once. */
  show(showing: Showing<View, Event>): Promise<void>;
  /** Changes these settings, and keeps the others. */
  set(settings: TableSettings): void;
  /** Says why a move was refused, in place of the line of guidance, until the player or the table moves on. */
  warn(text: string): void;
  /** An element for the page's own content, which the table keeps in that place and zooms with itself. */
  slot(name: SlotName): HTMLElement;
  /** Takes the table out of the page, with its styles, listeners and timers. */
  destroy(): void;
}

const COLUMN_WIDTH = 480;

const loadStage = () => import('./stage/stage.ts');

/** Fetches Phaser ahead of the first `mountTable`. */
export async function preloadTable(): Promise<void> {
  await loadStage();
}

/** Puts a table into an element, and fills it. It is empty until it is shown something. */
export function mountTable<View, Event>(
  element: HTMLElement,
  options: MountOptions<View, Event>,
): Promise<MountedTable<View, Event>>;
export async function mountTable(element: HTMLElement, options: MountOptions<unknown, unknown>): Promise<MountedTable> {
  checkMount(element, options);
  const { drawing } = options;
  const { parts } = drawing;
  const canvas = document.createElement('canvas');
  const stage = await (await loadStage()).createStage(canvas);
  const lifetime = new AbortController();
  const root = make('div', 'skip-table-surface', element);
  const keepStyled = adoptStyle(root, lifetime.signal);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let settings: TableSettings = options;
  const warning = createWarning(render);
  /** Counts the fonts that have arrived since, after each of which all text is painted and fitted again. */
  let fonts = 0;
  let size = { w: 0, h: 0 };
  let fontScale = 1;
  let nextHop: ReturnType<typeof setTimeout> | undefined;

  let currentTranslator = createTranslator(drawing.words, settings);
  const translator = () => currentTranslator;
  const director = createDirector(parts, stage, {
    pace: () => ({ time: settings.pace ?? 1, calm: reducedMotion.matches }),
    onCue: (cue, ms, signal) => settings.onCue?.(cue, ms, signal),
    onFrame: render,
  });
  const controls = createControls(parts, {
    frame: director.frame,
    translator,
    quick: () => settings.taps === 'one',
    advised: () => settings.arrows?.[0],
    hurry() {
      director.hurry();
      settings.onHurry?.();
    },
    onMove: (move) => settings.onMove?.(move),
    onRefuse: (move) => (settings.onRefuse ? settings.onRefuse(move) : warn(translator().say('refusal.other'))),
    onTwoWays: () => warn(translator().say('table.twoWays')),
    onAct: warning.clear,
    onChange: render,
  });
  const magnifier = createMagnifier(parts, {
    frame: director.frame,
    settings: () => settings,
    show: director.showCloseUp,
  });
  const presses = options.presses ?? createPresses();
  if (!options.presses) presses.watch(root, lifetime.signal);
  const page = createPage(root, canvas, parts, { controls, magnifier, presses });
  /** As wide as the page's font size. */
  const ruler = make('div', 'ruler', root);
  const applyLook = createLook(root);
  const readTheme = () => applyLook(settings.theme, settings.print === 'large');
  let theme = readTheme();
  const announce = createAnnouncer(root, drawing);

  const mark = whenChanged((_: unknown) => {
    const { marks } = controls.read();
    // A finger shows one hop at a time.
    director.mark(settings.finger ? { ...marks, further: [] } : marks);
  });
  const applyRenderOptions = whenChanged(director.applyRenderOptions);
  const loadFont = createFontLoader(() => {
    fonts++;
    refresh();
  });

  function render() {
    const frame = director.frame();
    if (!frame) return;
    const controlsState = controls.read();
    const { movable, targets, quick, ...rest } = controlsState.marks;
    const font = {
      id: `${theme.font} ${fonts}`,
      scale: frame.layout.screenScale ?? frame.scene.textScale ?? 1,
      least: leastType(theme.large, frame.zoom),
    };
    mark([[...movable], [...targets], [...quick], rest]);
    page.render({
      frame,
      controlsState,
      settings,
      translator: translator(),
      theme,
      font,
      warning: warning.text(),
    });
    magnifier.follow(controlsState);
  }

  // Each of these makes the browser work out the style of all the table again, even if it is set to what it was.
  const styleRoot = whenChanged(
    ({ large, language, fontScale }: { large: boolean; language: string; fontScale: number }) => {
      root.lang = language;
      root.style.setProperty('--table-direction', directionOf(language));
      root.classList.toggle('large', large);
      root.style.setProperty('--font-scale', String(large ? Math.max(fontScale, 1.25) : fontScale));
    },
  );

  function refresh() {
    if (lifetime.signal.aborted) return;
    keepStyled();
    styleRoot({ large: theme.large, language: settings.language ?? 'en', fontScale });
    const fitsOneRow = size.w >= (size.h < 340 ? 460 : 560);
    root.classList.toggle('flat', fitsOneRow && size.h < 700 && size.w > size.h);
    loadFont({ font: theme.font, texts: [' ', theme.wild, settings.words, settings.seats?.map(({ name }) => name)] });
    const [headed, guided] = [Boolean(settings.heading?.note), Boolean(settings.prompt?.face)];
    const renderOptions = { size, pixelRatio: devicePixelRatio, theme, fontScale, headed, guided, fonts };
    applyRenderOptions(renderOptions);
    render();
  }

  function measure() {
    keepStyled();
    size = { w: root.clientWidth, h: root.clientHeight };
    fontScale = clamp(ruler.offsetWidth / 16, 1, 2);
    theme = readTheme();
    refresh();
  }

  function onPageColours() {
    const before = JSON.stringify(theme);
    theme = readTheme();
    if (JSON.stringify(theme) !== before) refresh();
  }

  function warn(text: string) {
    if (lifetime.signal.aborted) return;
    warning.set(text, { brief: settings.prompt?.tone === 'advice' });
    render();
  }

  /** In an element with no height, the table's shape follows its width. */
  function reshape() {
    root.classList.toggle('column', root.clientWidth < COLUMN_WIDTH);
  }

  function onResize() {
    if (!lifetime.signal.aborted) measure();
    // A frame later, since a change of size inside an observer is reported to the page as an error.
    requestAnimationFrame(reshape);
  }

  keepStyled();
  reshape();
  watchSize([root, ruler], onResize, lifetime.signal);
  watchPageColours(root, onPageColours, lifetime.signal);
  measure();

  return {
    async show(showing) {
      if (lifetime.signal.aborted) return;
      checkShowing(parts, showing);
      const before = director.frame()?.showing;
      const sameSeat =
        showing.seat === before?.seat && parts.seats(showing.view) === parts.seats(before?.view ?? showing.view);
      if (showing.view !== before?.view) warning.clear();
      if (showing.view !== before?.view || !showing.legal?.length) controls.reset(!sameSeat);
      if (before && parts.turn(before.view) !== parts.turn(showing.view)) {
        page.endTurn();
        controls.endTurn();
      }
      await director.show(showing, (follows) => announce(showing, follows, settings));
      // After the host has learnt that the move is shown, and is ready for another.
      clearTimeout(nextHop);
      if (!lifetime.signal.aborted && controls.hasMore()) nextHop = setTimeout(controls.goOn);
    },
    set(change) {
      checkSettings(change);
      const { print } = settings;
      settings = { ...settings, ...change };
      if ('theme' in change || settings.print !== print) theme = readTheme();
      currentTranslator = createTranslator(drawing.words, settings);
      if (settings.covered) controls.reset(true);
      refresh();
    },
    warn,
    slot: page.slot,
    destroy() {
      if (lifetime.signal.aborted) return;
      lifetime.abort();
      warning.clear();
      clearTimeout(nextHop);
      director.stop();
      stage.destroy();
      root.remove();
    },
  };
}
