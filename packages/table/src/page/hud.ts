import { clamp, type Rect } from '../art/geometry.ts';
import type { Layout } from '../drawing.ts';
import type { TableSettings } from '../options.ts';
import { make, place, whenChanged } from './dom.ts';
import { type Font, fitterFor } from './fit-text.ts';
import type { GuidanceLine } from './guidance.ts';
import { markIfOnPanel } from './on-panel.ts';

/** A place on the table for the host's own elements. */
export type SlotName = 'menu' | 'help' | 'actions' | 'middle' | `seat-${number}`;

interface Data {
  readonly layout: Layout;
  readonly line: GuidanceLine;
  readonly heading: TableSettings['heading'];
  /** Another seat's turn in a line, or nothing. */
  readonly recap: string;
  /** The picture of whoever says the line. */
  readonly face: string | undefined;
  readonly font: Font;
}

function rectOf(layout: Layout, name: SlotName): Rect | undefined {
  if (name === 'menu' || name === 'help' || name === 'middle') return layout[name];
  return layout.seats[Number(name.slice('seat-'.length))]?.panel;
}

function largestType({ tone }: GuidanceLine, width: number): number {
  if (tone === 'quiet') return clamp(10 + width * 0.016, 13, 18);
  return tone ? clamp(10 + width * 0.019, 13, 19) : clamp(11 + width * 0.026, 14, 21);
}

/** A line of guidance that is narrower than this has no room for a face. */
const FACE_FROM = 250;

const buttonsFit = (row: HTMLElement) =>
  [...row.querySelectorAll('button')].every(
    ({ offsetLeft, offsetTop, offsetWidth, offsetHeight, scrollWidth, clientWidth, scrollHeight }) =>
      offsetTop >= 0 &&
      offsetTop + offsetHeight <= row.clientHeight + 1 &&
      // A label's second line may run out of its button, which the row keeps at one height.
      scrollHeight <= offsetHeight + 4 &&
      offsetLeft + offsetWidth <= row.clientWidth + 1 &&
      scrollWidth <= clientWidth,
  );

/** What lies round the spots: the line of guidance, the recap, the heading, and the host's slots. */
export function createHud(parent: HTMLElement) {
  const slots = new Map<SlotName, HTMLElement>(
    (['menu', 'help'] as const).map((name) => [name, make('div', 'slot', parent)]),
  );
  const actions = make('div', 'actions', parent);
  const hostActions = make('div', 'slot', actions);
  const prompt = make('p', 'prompt', parent, { role: 'status' });
  const recap = make('p', 'recap', parent);
  const heading = make('p', 'heading', parent);
  const [fitPrompt, fitRecap, fitHeading] = [fitterFor(prompt), fitterFor(recap), fitterFor(heading)];
  const fitActions = fitterFor(actions, buttonsFit);
  const speaker = make('img', 'speaker', null, { alt: '' });
  let current: Layout | undefined;

  function placeSlots() {
    for (const [name, slot] of slots) {
      const rect = current && rectOf(current, name);
      slot.hidden = !rect?.w;
      if (rect) place(slot, rect);
      if (current) markIfOnPanel(slot, rect, current);
    }
  }

  const showPrompt = whenChanged(
    ({ line, rect, face, font }: Pick<Data, 'line' | 'face' | 'font'> & { rect: Rect }) => {
      const side = face && rect.w >= FACE_FROM ? Math.min(rect.h, rect.w * 0.22) : 0;
      prompt.className = `prompt ${line.tone ?? ''}${side ? ' said' : ''}`;
      const text = make('span', '', null, { text: line.text });
      if (line.spoken) make('i', 'unseen', text, { text: ` ${line.spoken}` });
      prompt.replaceChildren(text);
      const indent = side && side + 12;
      place(prompt, { ...rect, x: rect.x + indent, w: rect.w - indent });
      place(speaker, { x: rect.x, y: rect.y + (rect.h - side) / 2, w: side, h: side });
      if (face && side) prompt.before(Object.assign(speaker, { src: face }));
      else speaker.remove();
      fitPrompt(face ? 22 : largestType(line, rect.w), font);
    },
  );

  const showHeading = whenChanged(
    ({ title, note, rect, font }: { title?: string; note?: string; rect?: Rect; font: Font }) => {
      heading.replaceChildren();
      if (!rect) return;
      const roomy = rect.h > 30;
      const text = make('span', '', heading);
      if (roomy) make('b', '', text, { text: title });
      if (note) make('small', '', text, { text: note });
      heading.classList.toggle('low', !roomy);
      place(heading, rect);
      fitHeading(roomy ? 24 : 13, font);
    },
  );

  const showRecap = whenChanged(({ text, rect, font }: { text: string; rect?: Rect; font: Font }) => {
    recap.replaceChildren();
    if (!rect || !text) return;
    make('span', '', recap, { text });
    place(recap, rect);
    fitRecap(clamp(rect.h - 3, 13, 15), font);
  });

  return {
    actions,
    slot(name: SlotName): HTMLElement {
      if (name === 'actions') return hostActions;
      const slot = slots.get(name) ?? make('div', 'slot', parent);
      slots.set(name, slot);
      placeSlots();
      return slot;
    },
    render({ layout, line, heading: words, recap: text, face, font }: Data) {
      current = layout;
      placeSlots();
      markIfOnPanel(actions, layout.actions, layout);
      markIfOnPanel(prompt, layout.prompt, layout);
      markIfOnPanel(recap, layout.recap, layout);
      markIfOnPanel(heading, layout.heading, layout);
      place(actions, layout.actions);
      actions.classList.toggle('stacked', layout.actions.h > 80);
      if (font.scale > 1) fitActions(16, font);
      else actions.style.fontSize = '';
      showRecap({ text, rect: layout.recap, font });
      showPrompt({ line, rect: layout.prompt, face, font });
      showHeading({ ...words, rect: layout.heading, font });
    },
  };
}
