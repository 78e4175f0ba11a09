import { Avatar } from '../ui/avatar.tsx';
import type { Frame } from './director.ts';
import { at } from './geometry.ts';
import { place } from './place.ts';
import type { TableGame } from './table-game.ts';

export interface Plate {
  readonly name: string;
  readonly note: string;
  readonly active: boolean;
  /** Whether an online player is at the table. */
  readonly presence?: 'here' | 'absent' | undefined;
}

/** The panel and the name of each seat, under the canvas so that cards and skippers fly over them. */
export function SeatPlates({ ui, frame, plates }: { ui: TableGame; frame: Frame; plates: readonly Plate[] }) {
  return (
    <>
      {frame.layout.seats.map(({ panel, label }, seat) => {
        const { name, note, active, presence } = at(plates, seat);
        const score = ui.score?.(frame.scene.view, seat);
        const shape = `${label.h < 30 ? ' one-line' : ''}${label.w < (score ? 170 : 110) ? ' narrow' : ''}`;
        return (
          <div key={seat}>
            <div class={active ? 'panel active' : 'panel'} style={place(panel)} />
            <div class={`plate${shape}`} data-presence={presence} style={place(label)} data-seat={seat}>
              <Avatar seat={seat} name={name} />
              <span class="who">
                <b>{name}</b> <small>{note}</small>
              </span>
              {score && (
                <span class="figure">
                  <b key={score.value}>{score.value}</b> <small>{score.unit}</small>
                  <span class="unseen">{score.spoken}</span>
                </span>
              )}
            </div>
          </div>
        );
      })}
      {frame.layout.captions?.map(({ text, rect }) => (
        <div key={text} class="caption" style={place(rect)} aria-hidden="true">
          {text}
        </div>
      ))}
    </>
  );
}
