import type { Parts } from '../drawing.ts';
import type { Controls, ControlsState } from '../input/controls.ts';
import { pressShortcut } from '../input/keys.ts';
import type { Magnifier } from '../input/magnifier.ts';
import { createSpotLayer } from '../input/spot-layer.ts';
import type { TableSettings } from '../options.ts';
import type { Presses } from '../presses/presses.ts';
import type { Frame } from '../stage/director.ts';
import type { Translator } from '../words.ts';
import { arrowsOf, createArrows } from './arrows.ts';
import { createBackground } from './background.ts';
import { createBubbles } from './bubbles.ts';
import { createDialogs, type Dialog } from './dialogs.ts';
import { make } from './dom.ts';
import { createFinger } from './finger.ts';
import type { Font } from './fit-text.ts';
import { guidance, recapOf } from './guidance.ts';
import { createHud } from './hud.ts';
import type { Look } from './look.ts';
import { createMagnifierButtons } from './magnifier-buttons.ts';
import { createPlates, textsIn } from './plates.ts';
import { createRace } from './race.ts';
import { buttonsFor, createTurnButtons } from './turn-buttons.ts';

/** The seats' names and scores. */
const NAMES = '.plate :is(b, small)';

interface State {
  readonly frame: Frame;
  readonly controlsState: ControlsState;
  readonly settings: TableSettings;
  readonly translator: Translator;
  readonly theme: Look;
  readonly font: Font;
  readonly warning: string | null;
}

function dialogOf(parts: Parts, { frame, controlsState: { asking, peek }, translator, theme }: State): Dialog | null {
  const common = { close: translator.say('dialog.close'), theme };
  if (asking && parts.choosing) return { ...common, title: translator.say(parts.choosing.ask), ways: asking };
  if (peek === null || !parts.spread) return null;
  return { ...common, title: translator.name(peek), spread: parts.spread(frame.showing.view, peek, translator) };
}

/** The elements round the canvas: what lies under it, what lies over it, and where the keyboard is. */
export function createPage(
  root: HTMLElement,
  canvas: HTMLCanvasElement,
  parts: Parts,
  { controls, magnifier, presses }: { controls: Controls; magnifier: Magnifier; presses: Presses },
) {
  const background = createBackground(root);
  const under = make('div', 'layer', root);
  make('div', 'canvas', root, { 'aria-hidden': 'true' }).append(canvas);
  const over = make('div', 'layer', root);
  const plates = createPlates(under, parts);
  const spots = createSpotLayer(over, controls, presses, magnifier);
  const arrows = createArrows(make('div', '', over));
  const hud = createHud(over);
  const buttons = createTurnButtons(hud.actions, controls);
  const magnifierButtons = createMagnifierButtons(make('div', '', over), hud.actions, magnifier);
  const finger = createFinger(over);
  const race = createRace(under);
  // The margin is for a bubble's tail.
  const bubbles = createBubbles(over, () => textsIn(under, NAMES, 9));
  const dialogs = createDialogs(root, { choose: controls.choose, close: controls.cancel });

  root.addEventListener('keydown', (event) => {
    // The page is left the Escape that the table has no use for.
    if (event.key === 'Escape' && controls.cancel()) event.stopPropagation();
    else if (!over.inert) pressShortcut(over, event, presses);
  });

  let hadDialog = false;

  function render(state: State) {
    const { frame, controlsState, settings, translator, font, warning } = state;
    const { layout, scene, showing, motion, zoom } = frame;
    const hadFocus = root.matches(':focus-within');
    const dialog = dialogOf(parts, state);
    for (const { style } of [under, over]) {
      Object.assign(style, { width: `${scene.size.w}px`, height: `${scene.size.h}px`, transform: `scale(${zoom})` });
      style.setProperty('--zoom', String(zoom));
      style.setProperty('--text', String(font.scale));
    }
    background({ size: scene.size, zoom, theme: state.theme });
    root.classList.toggle('playable', showing.legal !== undefined);
    root.classList.toggle('distant', layout.screenScale !== undefined);
    over.inert = dialog !== null || settings.covered === true;
    plates(frame, settings.seats ?? [], translator, font);
    spots.render(controlsState, translator, zoom);
    const turns = arrowsOf(parts, scene, layout, motion ? {} : settings);
    const hasArrows = turns.shown.length + turns.played.length > 0;
    arrows({ ...turns, labels: hasArrows ? textsIn(under, `${NAMES}, .caption`, 2) : [] });
    finger(settings.finger ? turns.shown[0] : undefined, controlsState);
    magnifierButtons(layout, translator);
    buttons(buttonsFor(parts, frame, controlsState, settings, translator));
    race(layout, parts.teams?.(scene.view, translator) ?? [], scene, translator);
    hud.render({
      layout,
      font,
      heading: settings.heading,
      face: settings.prompt?.face,
      line: warning ? { text: warning, tone: 'refused' } : guidance(parts, frame, controlsState, settings, translator),
      recap: recapOf(parts, frame, translator),
    });
    bubbles(frame, controlsState.spots, settings.seats ?? [], translator, font);
    dialogs.show(dialog);
    if (hadDialog !== (dialog !== null)) settings.onDialog?.(dialog && controls.cancel);
    hadDialog = dialog !== null;

    // When the focused card is played, a button is used up or a dialog closes, the focus comes back to the table.
    const lost = document.activeElement?.matches('body, :disabled');
    const wanted = hadFocus || (settings.autofocus && document.hasFocus());
    if (dialog && (wanted || (lost && document.hasFocus()))) dialogs.focus();
    else if (lost && wanted) spots.focus();
  }

  return { render, slot: hud.slot, endTurn: spots.endTurn };
}
