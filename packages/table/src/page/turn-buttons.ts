import { END, type Parts } from '../drawing.ts';
import type { Controls, ControlsState } from '../input/controls.ts';
import type { TableSettings } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import type { Translator } from '../words.ts';
import { make, setAttributes, whenChanged } from './dom.ts';

interface Button {
  readonly text: string;
  readonly enabled: boolean;
  readonly look: string;
  readonly pressed?: boolean;
}

type Buttons = Readonly<Partial<Record<'careful' | 'end', Button>>>;

/** The table's own buttons. A picture has none. Where a discard ends the turn, End turn shows only while it can be used. */
export function buttonsFor(
  parts: Parts,
  { showing, motion }: Frame,
  { offer }: ControlsState,
  settings: TableSettings,
  translator: Translator,
): Buttons {
  if (!showing.legal || settings.endButton === false) return {};
  const now = motion === null || motion === 'own' ? offer : null;
  const advised = motion ? undefined : settings.arrows?.[0];
  const end = {
    text: translator.say('table.end'),
    enabled: now?.canEnd === true,
    look: advised === END ? 'end advised' : advised ? 'end dull' : 'end',
  };
  const careful = settings.taps === 'one' &&
    parts.carefulWord !== undefined && {
      text: translator.say(parts.carefulWord),
      enabled: now?.ways.some((way) => parts.notable?.(way) === false) === true,
      look: now?.careful ? 'end careful' : 'end careful dull',
      pressed: now?.careful === true,
    };
  const showsEnd = end.enabled || parts.endsByButton?.(showing.view) !== false;
  return { ...(careful && { careful }), ...(showsEnd && { end }) };
}

export function createTurnButtons(parent: HTMLElement, controls: Controls) {
  function create(spot: string, key: string, onClick: () => void, put: (button: HTMLElement) => void) {
    const button = make('button', '', null, { type: 'button', 'data-spot': spot, 'aria-keyshortcuts': key });
    button.addEventListener('click', onClick);
    return whenChanged((data: Button | null) => {
      if (!data) return button.remove();
      if (!button.parentNode) put(button);
      button.textContent = data.text;
      setAttributes(button, {
        class: data.look,
        disabled: data.enabled ? undefined : '',
        'aria-pressed': data.pressed?.toString(),
      });
    });
  }
  const showCareful = create('discard', 'D', controls.toggleCareful, (button) => parent.firstChild?.after(button));
  const showEnd = create('end', 'E', controls.end, (button) => parent.append(button));
  return ({ careful, end }: Buttons) => {
    showCareful(careful ?? null);
    showEnd(end ?? null);
    parent.classList.toggle('crowded', careful !== undefined && end !== undefined);
  };
}
