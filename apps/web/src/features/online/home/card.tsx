import type { ComponentChildren } from 'preact';
import type { App } from '../../../app/app.ts';
import type { OnlineState } from '../online-state.ts';

export interface HomeProps {
  readonly app: App;
  readonly online: OnlineState;
}

interface Props {
  readonly face: ComponentChildren;
  readonly title: ComponentChildren;
  readonly lines: readonly ComponentChildren[];
  /** It waits for the player. */
  readonly main?: boolean;
  readonly room?: string;
  /** A small button beside it. */
  readonly children?: ComponentChildren;
  onClick(): void;
}

/** A game, an invitation or a friend, in a list. */
export const Card = ({ face, title, lines, main, room, children, onClick }: Props) => (
  <li data-room={room}>
    <button type="button" class={main ? 'button main' : 'button'} onClick={onClick}>
      {face}
      <span class="who">
        <b>{title}</b>{' '}
        {lines.map((line, i) => (
          <small key={i} translate={false}>
            {line}{' '}
          </small>
        ))}
      </span>
    </button>
    {children}
  </li>
);
