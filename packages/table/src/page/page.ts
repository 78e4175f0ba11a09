import type { Theme } from '../art/theme.ts';
import type { Parts } from '../drawing.ts';
import type { Controls, Reading } from '../input/controls.ts';
import { pressShortcut } from '../input/keys.ts';
import { clickForSecondFinger } from '../input/second-finger.ts';
import { createSpotLayer } from '../input/spot-layer.ts';
import type { TableSettings } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import type { Voice } from '../words.ts';
import { arrowsOf, createArrows } from './arrows.ts';
import { createBubbles } from './bubbles.ts';
import { createCloth } from './cloth.ts';
import { make } from './dom.ts';
import { createFurniture } from './furniture.ts';
import { guidance, recapOf } from './guidance.ts';
import { createPanels, type Panel } from './panels.ts';
import { createPlates } from './plates.ts';
import { createRace } from './race.ts';
import { buttonsFor, createTurnButtons } from './turn-buttons.ts';

interface State {
  readonly frame: Frame;
  readonly reading: Reading;
  readonly settings: TableSettings;
  readonly voice: Voice;
  readonly theme: Required<Theme>;
  /** Changes whenever text would measure differently. */
  readonly font: string;
  readonly warning: string | null;
}

function panelOf(parts: Parts, { frame, reading: { asking, peek }, settings, voice, theme }: State): Panel | null {
  const common = { close: voice.say('dialog.close'), theme };
  if (asking && parts.choosing)
    return { ...common, title: voice.say(parts.choosing.ask), ways: asking, instant: settings.pace === 0 };
  if (peek === null || !parts.spread) return null;
  return { ...common, title: voice.name(peek), spread: parts.spread(frame.showing.view, peek, voice) };
}

/** The elements round the canvas: what lies under it, what lies over it, and where the keyboard is. */
export function createPage(
  root: HTMLElement,
  canvas: HTMLCanvasElement,
  parts: Parts,
  controls: Controls,
  isInstant: () => boolean,
) {
  const cloth = createCloth(root);
  const under = make('div', 'layer', root);
  make('div', 'canvas', root, { 'aria-hidden': 'true' }).append(canvas);
  const over = make('div', 'layer', root);
  const plates = createPlates(under, parts);
  const spots = createSpotLayer(over, controls, isInstant);
  const arrows = createArrows(make('div', '', over));
  const furniture = createFurniture(over);
  const buttons = createTurnButtons(furniture.actions, controls);
  const race = createRace(under);
  const bubbles = createBubbles(over);
  const panels = createPanels(root, { choose: controls.choose, close: controls.cancel });

  clickForSecondFinger(root);
  root.addEventListener('keydown', (event) => {
    // The page is left the Escape that the table has no use for.
    if (event.key === 'Escape' && controls.cancel()) event.stopPropagation();
    else if (!over.inert) pressShortcut(over, event);
  });

  function render(state: State) {
    const { frame, reading, settings, voice, font, warning } = state;
    const { layout, scene, showing, motion, zoom } = frame;
    const hadFocus = root.matches(':focus-within');
    const panel = panelOf(parts, state);
    for (const { style } of [under, over]) {
      Object.assign(style, { width: `${scene.size.w}px`, height: `${scene.size.h}px`, transform: `scale(${zoom})` });
    }
    cloth({ size: scene.size, zoom, theme: state.theme });
    root.classList.toggle('playable', showing.legal !== undefined);
    over.inert = panel !== null || settings.covered === true;
    plates(frame, settings.seats ?? [], voice, font);
    spots.render(reading, voice, zoom);
    arrows(arrowsOf(parts, scene, layout, motion ? {} : settings));
    buttons(buttonsFor(parts, frame, reading, settings, voice));
    race(layout.race, parts.teams?.(scene.view, voice) ?? [], scene, voice);
    furniture.render({
      layout,
      font,
      heading: settings.heading,
      line: warning ? { text: warning, tone: 'refused' } : guidance(parts, frame, reading, settings, voice),
      recap: recapOf(parts, frame, voice),
    });
    bubbles(frame, reading.spots, settings.seats ?? [], font);
    panels.show(panel);

    // When the focused card is played, a button is used up or a dialog closes, the focus comes back to the table.
    const lost = document.activeElement?.matches('body, :disabled');
    const wanted = hadFocus || (settings.autofocus && document.hasFocus());
    if (panel && (wanted || (lost && document.hasFocus()))) panels.focus();
    else if (lost && wanted) spots.focus();
  }

  return { render, slot: furniture.slot, endTurn: spots.endTurn };
}
