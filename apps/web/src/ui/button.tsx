import type { ComponentChildren } from 'preact';

interface Props {
  readonly children: ComponentChildren;
  /** The gold one: what the player most likely wants next. */
  readonly main?: boolean;
  readonly spot?: string;
  readonly disabled?: boolean;
  readonly shortcut?: string;
  onClick(): void;
}

export function Button({ main, spot, shortcut, ...rest }: Props) {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button'}
      data-spot={spot}
      aria-keyshortcuts={shortcut}
      {...rest}
    />
  );
}
