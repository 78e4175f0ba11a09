import { clamp, type Rect } from '../art/geometry.ts';
import type { Layout } from '../drawing.ts';
import type { TableSettings } from '../options.ts';
import { fitterFor, make, place, whenChanged } from './dom.ts';
import type { GuidanceLine } from './guidance.ts';

/** A place on the table for the host's own elements. */
export type SlotName = 'menu' | 'help' | 'actions' | 'middle' | `seat-${number}`;

interface Data {
  readonly layout: Layout;
  readonly line: GuidanceLine;
  readonly heading: TableSettings['heading'];
  /** Another seat's turn in a line, or nothing. */
  readonly recap: string;
  /** Stands for the type, so that all is fitted again when that changes. */
  readonly font: string;
}

function rectOf(layout: Layout, name: SlotName): Rect | undefined {
  if (name === 'menu' || name === 'help' || name === 'middle') return layout[name];
  return layout.seats[Number(name.slice('seat-'.length))]?.panel;
}

function largestType({ tone }: GuidanceLine, width: number): number {
  if (tone === 'quiet') return clamp(10 + width * 0.016, 13, 18);
  return tone ? clamp(10 + width * 0.019, 13, 19) : clamp(11 + width * 0.026, 14, 21);
}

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
  let current: Layout | undefined;

  function placeSlots() {
    for (const [name, slot] of slots) {
      const rect = current && rectOf(current, name);
      slot.hidden = !rect;
      if (rect) place(slot, rect);
    }
  }

  const showPrompt = whenChanged(({ line, rect }: { line: GuidanceLine; rect: Rect; font: string }) => {
    prompt.className = `prompt ${line.tone ?? ''}`;
    const text = make('span', '', null, { text: line.text });
    if (line.spoken) make('i', 'unseen', text, { text: ` ${line.spoken}` });
    prompt.replaceChildren(text);
    place(prompt, rect);
    fitPrompt(largestType(line, rect.w));
  });

  const showHeading = whenChanged(
    ({ title, note, rect }: { title?: string; note?: string; rect?: Rect; font: string }) => {
      heading.replaceChildren();
      if (!rect) return;
      const roomy = rect.h > 30;
      const text = make('span', '', heading);
      if (roomy) make('b', '', text, { text: title });
      if (note) make('small', '', text, { text: note });
      heading.classList.toggle('low', !roomy);
      place(heading, rect);
      fitHeading(roomy ? 24 : 13);
    },
  );

  const showRecap = whenChanged(({ text, rect }: { text: string; rect?: Rect; font: string }) => {
    recap.replaceChildren();
    if (!rect || !text) return;
    make('span', '', recap, { text });
    place(recap, rect);
    fitRecap(clamp(rect.h - 3, 13, 15));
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
    render({ layout, line, heading: words, recap: text, font }: Data) {
      current = layout;
      placeSlots();
      place(actions, layout.actions);
      actions.classList.toggle('stacked', layout.actions.h > 60);
      showRecap({ text, rect: layout.recap, font });
      showPrompt({ line, rect: layout.prompt, font });
      showHeading({ ...words, rect: layout.heading, font });
    },
  };
}
