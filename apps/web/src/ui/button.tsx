import type { ComponentChildren } from 'preact';

interface Props {
  readonly children: ComponentChildren;
  /** The gold one: what the player most likely wants next. */
  readonly main?: boolean;
  /** The id of an element that says more of it. */
  readonly describedBy?: string | undefined;
  readonly spot?: string;
  readonly disabled?: boolean;
  readonly shortcut?: string;
  onClick(): void;
}

export function Button({ main, describedBy, spot, shortcut, ...rest }: Props) {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button'}
      aria-describedby={describedBy}
      data-spot={spot}
      aria-keyshortcuts={shortcut}
      {...rest}
    />
  );
}
