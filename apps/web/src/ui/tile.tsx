import type { ComponentChildren } from 'preact';

interface Props {
  readonly title: string;
  readonly line: string;
  /** How far the player has come, from 0 to 1. */
  readonly progress?: number;
  /** Its emblem. */
  readonly children: ComponentChildren;
  onClick(): void;
}

/** A way to play, in the home screen's row of them. */
export function Tile({ title, line, progress, children, onClick }: Props) {
  return (
    <button type="button" class="button tile" onClick={onClick}>
      <span class="emblem" aria-hidden="true" translate={false}>
        {children}
      </span>
      <span class="who">
        <b>{title}</b> <small>{line}</small>
        {progress !== undefined && <span class="bar" style={{ backgroundSize: `${100 * progress}%` }} />}
      </span>
    </button>
  );
}
