import type { ComponentChildren } from 'preact';

interface Props {
  readonly children: ComponentChildren;
  /** The gold one: what the player most likely wants next. */
  readonly main?: boolean;
  /** A hint or a lesson points at it. */
  readonly advised?: boolean;
  readonly spot?: string;
  readonly disabled?: boolean;
  readonly shortcut?: string;
  onClick(): void;
}

export function Button({ main, advised, spot, shortcut, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button${main ? ' main' : ''}${advised ? ' advised' : ''}`}
      data-spot={spot}
      aria-keyshortcuts={shortcut}
      {...rest}
    />
  );
}
