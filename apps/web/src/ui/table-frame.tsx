import type { ComponentChildren } from 'preact';
import { notifyFault } from '../app/notices.ts';
import { director } from '../app/session.ts';
import { t } from '../i18n/translate.ts';
import type { Frame } from '../table/director.ts';
import { around, at, centre } from '../table/geometry.ts';
import { place } from '../table/place.ts';
import { type Plate, SeatPlates } from '../table/seat-plates.tsx';
import { Surface } from '../table/surface.tsx';
import type { TableGame } from '../table/table-game.ts';

export interface Prompt {
  readonly text: string;
  readonly tone?: 'refused' | 'advice' | 'quiet';
  /** Said to screen readers only, in place of an arrow. */
  readonly spoken?: string | undefined;
}

interface Props {
  readonly ui: TableGame;
  readonly frame: Frame | null;
  readonly title: string;
  readonly plates: readonly Plate[];
  readonly heading: ComponentChildren;
  readonly prompt: Prompt;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
  /** A press anywhere on a seat's panel opens its piles, not just one on its name. */
  readonly wholePanels?: boolean;
  onPeek(seat: number): void;
}

/** The table with its names, its line of guidance and its buttons, for play and for looking back. */
export function TableFrame({
  ui,
  frame,
  title,
  plates,
  heading,
  prompt,
  actions,
  children,
  wholePanels,
  onPeek,
}: Props) {
  const layout = frame?.layout;
  return (
    <>
      <h1 class="unseen">{title}</h1>
      <Surface
        director={director}
        frame={frame}
        onFault={notifyFault}
        under={frame && <SeatPlates {...{ ui, frame, plates }} />}
      >
        {layout && (
          <>
            {ui.piles &&
              layout.seats.map(({ label, panel }, seat) => (
                <button
                  type="button"
                  key={seat}
                  class="peek"
                  style={place(wholePanels ? panel : around(centre(label), label.w, Math.max(44, label.h)))}
                  aria-label={t('table.piles', { name: at(plates, seat).name })}
                  onClick={() => onPeek(seat)}
                />
              ))}
            {children}
            <p
              class={`prompt ${prompt.tone ?? ''}${layout.prompt.y < 20 ? ' top' : ''}`}
              style={place(layout.prompt)}
              role="status"
            >
              <span key={prompt.tone === 'refused' && prompt.text}>
                {prompt.text}
                {prompt.spoken && <i class="unseen"> {prompt.spoken}</i>}
              </span>
            </p>
            <div class={layout.actions.h > 60 ? 'actions stacked' : 'actions'} style={place(layout.actions)}>
              {actions}
            </div>
            {layout.heading && (
              <p class="heading" style={place(layout.heading)}>
                {heading}
              </p>
            )}
          </>
        )}
      </Surface>
    </>
  );
}
